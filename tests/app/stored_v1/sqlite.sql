CREATE TABLE triage_decisions_v1 (
	repo_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	outcome TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	class_id TEXT, 
	corrected TEXT, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (repo_id, number, outcome)
);
INSERT INTO "triage_decisions_v1" VALUES(7001,1,'commented','decided by the rule','arch-list-mismatch',NULL,1.79907163817664670938e+09);
INSERT INTO "triage_decisions_v1" VALUES(7001,2,'commented','decided by the rule','arch-list-mismatch',NULL,1.79907163821793913841e+09);
INSERT INTO "triage_decisions_v1" VALUES(7001,3,'commented','decided by the rule','arch-list-mismatch',NULL,1.79907163826013112061e+09);
INSERT INTO "triage_decisions_v1" VALUES(7001,3,'withdrawn','a maintainer said that it was wrong','arch-list-mismatch','arch-list-mismatch',1.79907163831014323238e+09);
CREATE TABLE workflow_input (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    inputs TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_input" VALUES('bb5a8b4c-14b3-4516-b9b9-a9a669bb0891','{"namedArgs":{},"positionalArgs":[{"installation":9001,"repo_id":7001,"repo":"acme/vision","number":1,"failures":0}]}',1799071637000);
INSERT INTO "workflow_input" VALUES('a8e5fa34-bb9c-4447-ae2a-0693552938fd','{"namedArgs":{},"positionalArgs":[{"installation":9001,"repo_id":7001,"repo":"acme/vision","number":2,"failures":0}]}',1799071638000);
INSERT INTO "workflow_input" VALUES('ce0fe322-cf5c-4719-bbfc-8eb282e812cb','{"namedArgs":{},"positionalArgs":[{"installation":9001,"repo_id":7001,"repo":"acme/vision","number":3,"failures":0}]}',1799071638000);
INSERT INTO "workflow_input" VALUES('f2346a75-80e0-457e-ade0-c12dac9ae8fc','{"namedArgs":{},"positionalArgs":[{"installation":9001,"repo_id":7001,"repo":"acme/vision","number":3,"failures":0}]}',1799071638000);
INSERT INTO "workflow_input" VALUES('e3579577-aa62-4529-a3e4-b75c5df124a8','{"namedArgs":{},"positionalArgs":[{"installation":9002,"repo_id":7002,"repo":"acme/audio","number":1,"failures":0}]}',1799071638000);
INSERT INTO "workflow_input" VALUES('e3579577-aa62-4529-a3e4-b75c5df124a8-1','{"namedArgs":{},"positionalArgs":[{"installation":9002,"repo_id":7002,"repo":"acme/audio","number":1,"failures":0}]}',1799071638000);
INSERT INTO "workflow_input" VALUES('02bf9597-6852-4653-9c01-3483eb3f089d','{"namedArgs":{},"positionalArgs":[{"installation":9001,"repo_id":7001,"repo":"acme/vision","number":4,"failures":0}]}',1799071638000);
INSERT INTO "workflow_input" VALUES('9a4d9f1a-3907-432a-a6eb-3be50cd1e5a3','{"namedArgs":{},"positionalArgs":[{"installation":9001,"repo_id":7001,"repo":"acme/vision","number":4,"failures":0}]}',1799071638000);
CREATE TABLE workflow_status (
    workflow_uuid TEXT PRIMARY KEY,
    status TEXT,
    name TEXT,
    authenticated_user TEXT,
    assumed_role TEXT,
    authenticated_roles TEXT,
    request TEXT,
    output TEXT,
    error TEXT,
    executor_id TEXT,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    application_version TEXT,
    application_id TEXT,
    class_name TEXT DEFAULT NULL,
    config_name TEXT DEFAULT NULL,
    recovery_attempts INTEGER DEFAULT 0,
    queue_name TEXT,
    workflow_timeout_ms INTEGER,
    workflow_deadline_epoch_ms INTEGER,
    inputs TEXT,
    started_at_epoch_ms INTEGER,
    deduplication_id TEXT,
    priority INTEGER NOT NULL DEFAULT 0
, queue_partition_key TEXT, forked_from TEXT, "owner_xid" TEXT DEFAULT NULL, "parent_workflow_id" TEXT DEFAULT NULL, "serialization" TEXT DEFAULT NULL, "delay_until_epoch_ms" BIGINT DEFAULT NULL, "was_forked_from" BOOLEAN NOT NULL DEFAULT FALSE, "rate_limited" BOOLEAN NOT NULL DEFAULT FALSE, "completed_at" BIGINT, "attributes" TEXT, "schedule_name" TEXT, "debounce_deadline_epoch_ms" BIGINT DEFAULT NULL, "is_debounced" BOOLEAN NOT NULL DEFAULT FALSE, "application_name" TEXT DEFAULT NULL, "creator_xid" TEXT DEFAULT NULL, "suspend_key" TEXT DEFAULT NULL, "archive_pending" BOOLEAN DEFAULT NULL, "result_waiter_ids" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL);
INSERT INTO "workflow_status" VALUES('bb5a8b4c-14b3-4516-b9b9-a9a669bb0891','SUCCESS','settle',NULL,NULL,NULL,NULL,NULL,NULL,'local',1799071637000,1799071638000,'1','',NULL,NULL,1,'issues',NULL,NULL,NULL,1799071638000,NULL,0,'7001#1',NULL,NULL,NULL,'portable_json',NULL,0,0,1799071638000,'null',NULL,NULL,0,'torch-triage','1d833d2a-4d06-416c-8b4b-41346b0b6378',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('a8e5fa34-bb9c-4447-ae2a-0693552938fd','SUCCESS','settle',NULL,NULL,NULL,NULL,NULL,NULL,'local',1799071638000,1799071638000,'1','',NULL,NULL,1,'issues',NULL,NULL,NULL,1799071638000,NULL,0,'7001#2',NULL,NULL,NULL,'portable_json',NULL,0,0,1799071638000,'null',NULL,NULL,0,'torch-triage','c4b84f1b-2f09-401d-80ed-1413b1b47fdb',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('ce0fe322-cf5c-4719-bbfc-8eb282e812cb','SUCCESS','settle',NULL,NULL,NULL,NULL,NULL,NULL,'local',1799071638000,1799071638000,'1','',NULL,NULL,1,'issues',NULL,NULL,NULL,1799071638000,NULL,0,'7001#3',NULL,NULL,NULL,'portable_json',NULL,0,0,1799071638000,'null',NULL,NULL,0,'torch-triage','11526cd7-cf25-4439-b5fe-8fb4a1dcdf72',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('f2346a75-80e0-457e-ade0-c12dac9ae8fc','SUCCESS','settle',NULL,NULL,NULL,NULL,NULL,NULL,'local',1799071638000,1799071638000,'1','',NULL,NULL,1,'issues',NULL,NULL,NULL,1799071638000,NULL,0,'7001#3',NULL,NULL,NULL,'portable_json',NULL,0,0,1799071638000,'null',NULL,NULL,0,'torch-triage','871fa720-1dc1-4310-aaaa-a8b9727cfcb0',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('e3579577-aa62-4529-a3e4-b75c5df124a8','SUCCESS','settle',NULL,NULL,NULL,NULL,NULL,NULL,'local',1799071638000,1799071638000,'1','',NULL,NULL,1,'issues',NULL,NULL,NULL,1799071638000,NULL,0,'7002#1',NULL,NULL,NULL,'portable_json',NULL,0,0,1799071638000,'null',NULL,NULL,0,'torch-triage','dacaec48-e970-4638-b0c4-aaea879dfd43',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('e3579577-aa62-4529-a3e4-b75c5df124a8-1','DELAYED','settle',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1799071638000,1799071638000,'1','',NULL,NULL,0,'issues',NULL,NULL,NULL,NULL,NULL,0,'7002#1',NULL,NULL,'e3579577-aa62-4529-a3e4-b75c5df124a8','portable_json',1799071643337,0,0,NULL,'null',NULL,NULL,0,'torch-triage','1dacbcfc-e710-4ce8-9403-4325cda41631',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('02bf9597-6852-4653-9c01-3483eb3f089d','PENDING','settle',NULL,NULL,NULL,NULL,NULL,NULL,'local',1799071638000,1799071638000,'1','',NULL,NULL,1,'issues',NULL,NULL,NULL,1799071638000,NULL,0,'7001#4',NULL,'31dd2a34-8bde-4eb3-8621-4ab518297d4f',NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'torch-triage','39c2028b-338f-4abb-823f-1bd39bfd9f58',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('9a4d9f1a-3907-432a-a6eb-3be50cd1e5a3','ENQUEUED','settle',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1799071638000,1799071638000,'1','',NULL,NULL,0,'issues',NULL,NULL,NULL,NULL,NULL,0,'7001#4',NULL,NULL,NULL,'portable_json',NULL,0,0,NULL,'null',NULL,NULL,0,'torch-triage','0c969b8a-7ac9-4af9-8608-bcd0377ec9de',NULL,NULL,NULL,NULL,NULL);
