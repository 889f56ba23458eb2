"""Carries unfinished jobs over from database 1, which kept them in the tables of the DBOS library."""

import json

import sqlalchemy as sa

from bot.app.jobs import Job, Jobs


def adopt_jobs_v1(jobs: Jobs) -> None:
    """Safe to repeat, and to interrupt. The old tables stay, as another program may share them."""
    schema = None if jobs.engine.name == "sqlite" else "dbos"
    if not sa.inspect(jobs.engine).has_table("workflow_input", schema):
        return
    old = sa.table(
        "workflow_status", sa.column("workflow_uuid"), sa.column("status"), sa.column("application_name"), schema=schema
    )
    given = sa.table("workflow_input", sa.column("workflow_uuid"), sa.column("inputs"), schema=schema)
    unfinished = sa.select(given).where(
        given.c.workflow_uuid == old.c.workflow_uuid,
        old.c.application_name == "torch-triage",
        old.c.status.in_(["PENDING", "ENQUEUED", "DELAYED"]),
    )
    with jobs.engine.connect() as connection:
        rows = connection.execute(unfinished).all()
    for workflow, inputs in rows:
        (fields,) = json.loads(inputs)["positionalArgs"]
        jobs.store(Job(*(fields[name] for name in Job._fields)))
        with jobs.engine.begin() as connection:
            connection.execute(old.update().where(old.c.workflow_uuid == workflow).values(status="CANCELLED"))
