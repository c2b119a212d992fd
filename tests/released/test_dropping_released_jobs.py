from tests.servers import wait_for

QUEUES = """
from dbos import DBOSClient
from django.conf import settings
from gamesite import startup
startup.migrate_queues()
queues = DBOSClient(system_database_url=settings.JOBS_DATABASE_URL, application_name="gamesite")
"""
ENQUEUE = """
name = "names in a contest's round"
queues.enqueue({"queue_name": "task", "workflow_name": name, "app_version": "1"}, 1)
"""


def test_a_job_of_a_kind_that_is_gone_does_not_stay_in_its_queue(site):
    def count_jobs(after=""):
        script = f"{QUEUES}{after}print(len(queues.list_workflows()))"
        return int(site.run("shell", "--no-imports", "-c", script))

    site.serve("--no-worker")
    assert count_jobs(after=ENQUEUE) == 1
    site.start("worker").wait_for_output("is running")
    wait_for(lambda: count_jobs() == 0, seconds=30)
