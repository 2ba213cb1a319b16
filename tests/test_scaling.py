import time
from concurrent.futures import ThreadPoolExecutor

from helpers.sepsis.embedding import scaling


def test_work_on_other_threads_is_counted(ward, monkeypatch):
    def work():
        while time.thread_time() < 0.2:
            pass

    def simhash(texts, counts):
        with ThreadPoolExecutor(1) as pool:
            pool.submit(work)
        return fingerprints

    fingerprints = scaling.simhash(ward.sepsis.notes["text"][:50])
    monkeypatch.setattr(scaling, "simhash", simhash)
    monkeypatch.setattr(scaling, "SIZES", (50,))
    assert scaling.time_clustering(ward.sepsis).min(axis=None) > 0.19
