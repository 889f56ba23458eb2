"""The durable queue, and all that knows of DBOS. One issue's jobs run one at a time, on any server."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import sqlalchemy as sa
from dbos import DBOS, DBOSClient, EnqueueOptions, WorkflowSerializationFormat

from bot.errors import TriageError
from bot.github.errors import RateLimited, Refused, Unavailable

# Stored jobs outlive releases, and DBOS runs only those of the same names and version.
_APPLICATION, _VERSION, _QUEUE, _WORKFLOW = "torch-triage", "1", "issues", "settle"
_WORKERS = 8
_STORE_WITHIN = 5  # Seconds. GitHub gives a delivery up after 10.
_MAX_FAILURES = 100  # About a day of trying.
_KEPT_FOR = timedelta(days=1)
log = logging.getLogger(__name__)


class Job(NamedTuple):
    """Names an issue and holds none of its text. A new field needs a default."""

    installation: int
    repo_id: int
    repo: str
    number: int
    failures: int = 0


class Jobs:
    """One to a process."""

    def __init__(self, database: sa.URL, server_name: str, work: Callable[[Job], None]) -> None:
        self._work = work
        # DBOS waits for ever for a database that is down or locked, so callers wait on this pool instead.
        self._storing = ThreadPoolExecutor(4, thread_name_prefix="store")
        DBOS(
            config={
                "name": _APPLICATION,
                "application_version": _VERSION,
                "executor_id": server_name,
                "system_database_url": database.render_as_string(hide_password=False),
                "log_level": "WARNING",
            }
        )

        @DBOS.workflow(
            name=_WORKFLOW, max_recovery_attempts=25, serialization_type=WorkflowSerializationFormat.PORTABLE
        )
        def settle(fields: dict[str, Any]) -> None:
            self._run(Job(**fields))

        DBOS.launch()
        DBOS.register_queue(_QUEUE, worker_concurrency=_WORKERS, partition_concurrency=1, polling_interval_sec=0.1)

    def store(self, job: Job, *, once_as: str | None = None) -> None:
        """Return only when the job is safely stored. Of jobs with the same `once_as`, only the first runs."""
        stored = self._storing.submit(_enqueue, job, {"workflow_id": once_as} if once_as else {})
        try:
            stored.result(_STORE_WITHIN)
        finally:
            stored.cancel()
        DBOS.wake_queue(_QUEUE)

    def prune(self) -> None:
        before = (datetime.now(UTC) - _KEPT_FOR).isoformat()
        finished = ["SUCCESS", "ERROR", "CANCELLED", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]
        while old := DBOS.list_workflows(status=finished, end_time=before, limit=500, load_input=False):
            DBOS.delete_workflows([workflow.workflow_id for workflow in old])

    def stop(self) -> None:
        """Take no more jobs, and give the running ones time to end."""
        DBOS.destroy(workflow_completion_timeout_sec=20)

    def _run(self, job: Job) -> None:
        try:
            self._work(job)
        except Refused as refusal:
            log.debug("%s#%d is dropped: %s", job.repo, job.number, refusal)
        except Unavailable as trouble:
            self._retry(job, trouble)
        except Exception as error:
            log.exception("%s#%d failed", job.repo, job.number)
            self._retry(job, Unavailable(type(error).__name__))

    def _retry(self, job: Job, trouble: Unavailable) -> None:
        if job.failures >= _MAX_FAILURES:
            log.error('%s#%d given up reason="%s"', job.repo, job.number, trouble)
            return
        wait = trouble.wait(job.failures)
        log.warning('%s#%d retry in %.1f s reason="%s"', job.repo, job.number, wait, trouble)
        # A delayed job holds no worker, as a sleeping one would.
        failures = job.failures if isinstance(trouble, RateLimited) else job.failures + 1
        _enqueue(job._replace(failures=failures), {"delay_seconds": wait})


def _enqueue(job: Job, extra: Any) -> None:
    options: EnqueueOptions = {
        "workflow_name": _WORKFLOW,
        "queue_name": _QUEUE,
        "app_version": _VERSION,
        "queue_partition_key": f"{job.repo_id}#{job.number}",
        "serialization_type": WorkflowSerializationFormat.PORTABLE,
    }
    DBOS.enqueue_workflow_with_options(options | extra, job._asdict())


def running_jobs(database: sa.URL) -> Counter[str]:
    """How many jobs each server has begun and not ended."""
    with _client(database) as client:
        return Counter(str(workflow.executor_id) for workflow in client.list_workflows(status="PENDING"))


def hand_over(database: sa.URL, server_name: str) -> int:
    """Put a stopped server's unfinished jobs back on the queue, and count them."""
    with _client(database) as client:
        unfinished = client.list_workflows(status="PENDING", executor_id=server_name)
        return len(client.resume_workflows([workflow.workflow_id for workflow in unfinished]))


@contextmanager
def _client(database: sa.URL) -> Iterator[DBOSClient]:
    url = database.render_as_string(hide_password=False)
    try:
        client = DBOSClient(system_database_url=url, application_name=_APPLICATION, retry_connection_errors=False)
        yield client
        client.destroy()
    except sa.exc.DBAPIError as error:
        raise TriageError(f"Cannot read the queue in {database}: {error.orig}") from None
