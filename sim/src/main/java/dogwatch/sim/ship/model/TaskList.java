package dogwatch.sim.ship.model;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** A watch's tasks, with the open ones picked out once. The closed ones pile up, and must not slow every step. */
final class TaskList extends AbstractList<Task> implements RandomAccess {
    private final List<Task> all;
    private final List<Task> open;

    private TaskList(List<Task> tasks) {
        all = List.copyOf(tasks);
        open = all.stream().filter(Task::open).toList();
    }

    static TaskList of(List<Task> tasks) {
        return tasks instanceof TaskList sorted ? sorted : new TaskList(tasks);
    }

    List<Task> open() {
        return open;
    }

    @Override
    public Task get(int index) {
        return all.get(index);
    }

    @Override
    public int size() {
        return all.size();
    }
}
