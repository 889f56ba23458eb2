CREATE SCHEMA dbos;
CREATE TABLE dbos.workflow_input (
    workflow_uuid text NOT NULL,
    inputs text,
    retention_timestamp bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL
);
CREATE TABLE dbos.workflow_status (
    workflow_uuid text NOT NULL,
    status text,
    name text,
    authenticated_user text,
    assumed_role text,
    authenticated_roles text,
    request text,
    output text,
    error text,
    executor_id text,
    created_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    updated_at bigint DEFAULT ((EXTRACT(epoch FROM clock_timestamp()) * 1000.0))::bigint NOT NULL,
    application_version text,
    application_id text,
    class_name character varying(255) DEFAULT NULL::character varying,
    config_name character varying(255) DEFAULT NULL::character varying,
    recovery_attempts bigint DEFAULT 0,
    queue_name text,
    workflow_timeout_ms bigint,
    workflow_deadline_epoch_ms bigint,
    inputs text,
    started_at_epoch_ms bigint,
    deduplication_id text,
    priority integer DEFAULT 0 NOT NULL,
    queue_partition_key text,
    forked_from text,
    owner_xid text,
    parent_workflow_id text,
    serialization text,
    delay_until_epoch_ms bigint,
    was_forked_from boolean DEFAULT false NOT NULL,
    rate_limited boolean DEFAULT false NOT NULL,
    completed_at bigint,
    attributes jsonb,
    schedule_name text,
    debounce_deadline_epoch_ms bigint,
    is_debounced boolean DEFAULT false NOT NULL,
    application_name text,
    creator_xid text,
    suspend_key text,
    archive_pending boolean,
    result_waiter_ids text[],
    object_name text,
    object_id text
);
INSERT INTO dbos.workflow_input VALUES ('c9f13677-f665-4a8c-983e-4ee8e6fd0f70', '{"namedArgs":{},"positionalArgs":[{"installation":9001,"repo_id":7001,"repo":"acme/vision","number":1,"failures":0}]}', 1799071640118);
INSERT INTO dbos.workflow_input VALUES ('e63f19d5-04a9-4190-b1ea-ed40ba135bb7', '{"namedArgs":{},"positionalArgs":[{"installation":9001,"repo_id":7001,"repo":"acme/vision","number":2,"failures":0}]}', 1799071641168);
INSERT INTO dbos.workflow_input VALUES ('0fee4cc6-e61d-4a2f-8df1-9c4c4b0bf258', '{"namedArgs":{},"positionalArgs":[{"installation":9001,"repo_id":7001,"repo":"acme/vision","number":3,"failures":0}]}', 1799071641240);
INSERT INTO dbos.workflow_input VALUES ('90c2b1c9-95c8-434a-9360-8452311fac8b', '{"namedArgs":{},"positionalArgs":[{"installation":9001,"repo_id":7001,"repo":"acme/vision","number":3,"failures":0}]}', 1799071641318);
INSERT INTO dbos.workflow_input VALUES ('81e5fe13-fd40-4b82-936f-a0cf55f7ed68', '{"namedArgs":{},"positionalArgs":[{"installation":9002,"repo_id":7002,"repo":"acme/audio","number":1,"failures":0}]}', 1799071641404);
INSERT INTO dbos.workflow_input VALUES ('81e5fe13-fd40-4b82-936f-a0cf55f7ed68-1', '{"namedArgs":{},"positionalArgs":[{"installation":9002,"repo_id":7002,"repo":"acme/audio","number":1,"failures":0}]}', 1799071641438);
INSERT INTO dbos.workflow_input VALUES ('138ed204-a735-4669-8d58-6b86af9e1d17', '{"namedArgs":{},"positionalArgs":[{"installation":9001,"repo_id":7001,"repo":"acme/vision","number":4,"failures":0}]}', 1799071641444);
INSERT INTO dbos.workflow_input VALUES ('70e4638f-f63a-4e7e-93ab-6012943b62f8', '{"namedArgs":{},"positionalArgs":[{"installation":9001,"repo_id":7001,"repo":"acme/vision","number":4,"failures":0}]}', 1799071641486);
INSERT INTO dbos.workflow_status VALUES ('c9f13677-f665-4a8c-983e-4ee8e6fd0f70', 'SUCCESS', 'settle', NULL, NULL, NULL, NULL, NULL, NULL, 'web.1', 1799071640116, 1799071641160, '1', '', NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1799071641066, NULL, 0, '7001#1', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1799071641160, 'null', NULL, NULL, false, 'torch-triage', '7390e452-0802-49ba-8488-50f83d648f64', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('e63f19d5-04a9-4190-b1ea-ed40ba135bb7', 'SUCCESS', 'settle', NULL, NULL, NULL, NULL, NULL, NULL, 'web.1', 1799071641167, 1799071641234, '1', '', NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1799071641183, NULL, 0, '7001#2', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1799071641234, 'null', NULL, NULL, false, 'torch-triage', 'daef60d5-2676-4061-bca7-ba11a3b31dda', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('0fee4cc6-e61d-4a2f-8df1-9c4c4b0bf258', 'SUCCESS', 'settle', NULL, NULL, NULL, NULL, NULL, NULL, 'web.1', 1799071641240, 1799071641310, '1', '', NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1799071641258, NULL, 0, '7001#3', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1799071641310, 'null', NULL, NULL, false, 'torch-triage', '70c011cb-9000-472c-a7e4-22d2328e9045', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('90c2b1c9-95c8-434a-9360-8452311fac8b', 'SUCCESS', 'settle', NULL, NULL, NULL, NULL, NULL, NULL, 'web.1', 1799071641317, 1799071641390, '1', '', NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1799071641334, NULL, 0, '7001#3', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1799071641390, 'null', NULL, NULL, false, 'torch-triage', 'd1c0b0db-3507-4a4b-8cc4-f3299515af66', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('81e5fe13-fd40-4b82-936f-a0cf55f7ed68-1', 'DELAYED', 'settle', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1799071641437, 1799071641437, '1', '', NULL, NULL, 0, 'issues', NULL, NULL, NULL, NULL, NULL, 0, '7002#1', NULL, NULL, '81e5fe13-fd40-4b82-936f-a0cf55f7ed68', 'portable_json', 1799071646434, false, false, NULL, 'null', NULL, NULL, false, 'torch-triage', 'a1d615d0-6ec9-4f66-8e79-ed3f320d9683', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('81e5fe13-fd40-4b82-936f-a0cf55f7ed68', 'SUCCESS', 'settle', NULL, NULL, NULL, NULL, NULL, NULL, 'web.1', 1799071641403, 1799071641446, '1', '', NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1799071641416, NULL, 0, '7002#1', NULL, NULL, NULL, 'portable_json', NULL, false, false, 1799071641446, 'null', NULL, NULL, false, 'torch-triage', '1ea8479a-a683-489d-a6f9-094e3390a85a', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('138ed204-a735-4669-8d58-6b86af9e1d17', 'PENDING', 'settle', NULL, NULL, NULL, NULL, NULL, NULL, 'web.1', 1799071641444, 1799071641461, '1', '', NULL, NULL, 1, 'issues', NULL, NULL, NULL, 1799071641461, NULL, 0, '7001#4', NULL, 'e375d5f6-15b9-40a1-8ffd-a3ca83d7e742', NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'torch-triage', '70aa868a-a788-4004-8b60-8e5f45d67aac', NULL, NULL, NULL, NULL, NULL);
INSERT INTO dbos.workflow_status VALUES ('70e4638f-f63a-4e7e-93ab-6012943b62f8', 'ENQUEUED', 'settle', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1799071641486, 1799071641486, '1', '', NULL, NULL, 0, 'issues', NULL, NULL, NULL, NULL, NULL, 0, '7001#4', NULL, NULL, NULL, 'portable_json', NULL, false, false, NULL, 'null', NULL, NULL, false, 'torch-triage', 'e0487a7c-eed2-4767-b507-24fe13189e5d', NULL, NULL, NULL, NULL, NULL);
CREATE TABLE public.triage_decisions_v1 (
    repo_id bigint NOT NULL,
    number integer NOT NULL,
    outcome text NOT NULL,
    reason text NOT NULL,
    class_id text,
    corrected text,
    at double precision NOT NULL
);
INSERT INTO public.triage_decisions_v1 VALUES (7001, 1, 'commented', 'decided by the rule', 'arch-list-mismatch', NULL, 1799071641.1530392);
INSERT INTO public.triage_decisions_v1 VALUES (7001, 2, 'commented', 'decided by the rule', 'arch-list-mismatch', NULL, 1799071641.2288082);
INSERT INTO public.triage_decisions_v1 VALUES (7001, 3, 'commented', 'decided by the rule', 'arch-list-mismatch', NULL, 1799071641.30225);
INSERT INTO public.triage_decisions_v1 VALUES (7001, 3, 'withdrawn', 'a maintainer said that it was wrong', 'arch-list-mismatch', 'arch-list-mismatch', 1799071641.3851318);
ALTER TABLE ONLY public.triage_decisions_v1
    ADD CONSTRAINT triage_decisions_v1_pkey PRIMARY KEY (repo_id, number, outcome);
