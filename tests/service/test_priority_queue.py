from bot.service.workers.priority_queue import Priority, PriorityQueue


def drained(*items):
    queue = PriorityQueue()
    for key, priority in items:
        queue.put(key, key, priority)
    return [queue.pop() for _ in range(len(queue))]


def test_higher_priorities_go_first_and_equals_go_in_order():
    items = [("a", Priority.LOW), ("b", Priority.NORMAL), ("c", Priority.HIGH), ("d", Priority.NORMAL)]
    assert drained(*items) == ["c", "b", "d", "a"]


def test_a_waiting_key_keeps_its_place_unless_its_priority_rises():
    items = [("a", Priority.LOW), ("b", Priority.LOW), ("c", Priority.NORMAL), ("d", Priority.NORMAL)]
    again = [("c", Priority.NORMAL), ("c", Priority.LOW), ("b", Priority.NORMAL)]
    assert drained(*items, *again) == ["c", "d", "b", "a"]


def test_each_lower_priority_gets_a_turn_after_ten_have_overtaken_it():
    routine = [("check", Priority.LOW), ("edit 1", Priority.NORMAL), ("edit 2", Priority.NORMAL)]
    order = drained(*routine, *((n, Priority.HIGH) for n in range(25)))
    assert order == [*range(10), "edit 1", "check", *range(10, 20), "edit 2", *range(20, 25)]
