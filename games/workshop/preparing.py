"""Builds a missing sandbox in a job, while the task's page says so."""

from concurrent.futures import ThreadPoolExecutor, wait

from games.common.jobs.models import HEARTBEAT_SECONDS, Task
from games.sandbox import Image, building


def build_sandbox(task: Task, image: Image) -> None:
    """A build outlasts a heartbeat, so it gets a thread while this one reports."""
    if building.is_built(image):
        return
    steps = [""]
    with ThreadPoolExecutor(1) as thread:
        build = thread.submit(building.component, image, steps.append)
        while wait([build], HEARTBEAT_SECONDS).not_done:
            task.report(stage=steps[-1])
        build.result()
    task.report(stage="")
