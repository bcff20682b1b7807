"""What a host can watch, in Prometheus's terms. docs/hosts/monitoring.md lists the same."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10, 30)


class Metrics:
    def __init__(self) -> None:
        registry = self.registry = CollectorRegistry()

        def counter(name: str, about: str, *labels: str) -> Counter:
            return Counter(f"croupier_{name}", about, labels, registry=registry)

        def seconds(name: str, about: str) -> Histogram:
            return Histogram(f"croupier_{name}_seconds", about, buckets=_SECONDS, registry=registry)

        self.actions = counter("actions", "Commands and presses, by how they ended.", "action", "verdict")
        self.refusals = counter("refusals", "Actions that were turned down, by cause.", "cause")
        self.answer_seconds = seconds("answer", "From the start of an action until its answer is sent.")
        self.commit_seconds = seconds("commit", "Writing one batch.")
        self.timer_lag_seconds = seconds("timer_lag", "From a table's deadline until its timer is decided.")
        self.open_tables = Gauge("croupier_open_tables", "Those of this process.", registry=registry)
        for cause in ("rules", "flood", "store"):
            self.refusals.labels(cause)
