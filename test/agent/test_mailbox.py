import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from taskground_ros.agent.mailbox import Mailbox
from taskground_ros.agent.tools import CallContext


@pytest.fixture
def restless_threads():
    before = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(before)


def test_an_answer_counts_only_for_the_question_that_it_names():
    seen, taken = [], []

    def reply_to_all_so_far():
        if mailbox.waiting:
            seen.append(mailbox.waiting.id)
            taken.append([mailbox.reply_to(id_, f"answer {n}") for n, id_ in enumerate(seen)])

    mailbox = Mailbox(reply_to_all_so_far)
    answers = [mailbox.answer("May I?", CallContext()) for _ in range(2)]
    assert answers == ["answer 0", "answer 1"]
    assert taken == [[True], [False, True]]


def test_a_question_that_timed_out_is_closed_and_gets_no_earlier_answer():
    changes = []

    def reply_once():
        changes.append(mailbox.waiting)
        if len(changes) == 1:
            mailbox.reply_to(mailbox.waiting.id, "yes")

    mailbox = Mailbox(reply_once)
    assert mailbox.answer("May I?", CallContext()) == "yes"
    assert mailbox.answer("May I?", CallContext(deadline=0, is_confirmation=True)) is None
    assert [asked and asked.is_confirmation for asked in changes] == [False, None, True, None]
    assert not mailbox.reply_to(changes[2].id, "yes")


def test_rival_clients_settle_each_repeat_of_a_question_exactly_once(restless_threads):
    mailbox, over = Mailbox(), threading.Event()

    def client():
        tried, won = set(), []
        while not over.is_set():
            if question := mailbox.waiting:
                assert question.id not in tried
                tried.add(question.id)
                if mailbox.reply_to(question.id, question.id):
                    won.append(question.id)
        return won

    with ThreadPoolExecutor() as pool:
        clients = [pool.submit(client) for _ in range(2)]
        answers = []
        while len(answers) < 300 and not any(client.done() for client in clients):
            answers.append(mailbox.answer("May I?", CallContext(deadline=time.time() + 30)))
        over.set()
    assert sorted(answers) == sorted(id_ for client in clients for id_ in client.result())
