package dogwatch.sim.ship.model;

import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list that can find its latest item with a key at once. A story's lists grow all through a watch, and
 * every waiting event looks into them each second.
 */
final class IndexedList<T> extends AbstractList<T> implements RandomAccess {
    private final List<T> items;
    private final Map<String, T> latestByKey = new LinkedHashMap<>();

    private IndexedList(List<T> items, Function<T, String> key) {
        this.items = List.copyOf(items);
        this.items.forEach(item -> latestByKey.put(key.apply(item), item));
    }

    /** Returns the list itself if it has its index already. */
    static <T> IndexedList<T> of(List<T> items, Function<T, String> key) {
        return items instanceof IndexedList<T> indexed ? indexed : new IndexedList<>(items, key);
    }

    @Nullable
    T latest(String key) {
        return latestByKey.get(key);
    }

    @Override
    public T get(int index) {
        return items.get(index);
    }

    @Override
    public int size() {
        return items.size();
    }
}
