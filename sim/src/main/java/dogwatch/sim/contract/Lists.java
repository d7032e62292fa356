package dogwatch.sim.contract;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Helpers that return changed copies of immutable lists. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> plus(List<T> list, T last) {
        List<T> longer = new ArrayList<>(list);
        longer.add(last);
        return List.copyOf(longer);
    }

    public static <T> List<T> without(List<T> list, Predicate<T> unwanted) {
        return list.stream().filter(unwanted.negate()).toList();
    }

    public static <T> List<T> replacing(List<T> list, Predicate<T> old, T next) {
        return list.stream().map(item -> old.test(item) ? next : item).toList();
    }

    /** The first item that matches, in a list that is sure to have one. */
    public static <T> T find(List<T> list, Predicate<T> wanted) {
        for (T item : list) {
            if (wanted.test(item)) {
                return item;
            }
        }
        throw new IllegalArgumentException("no such item in " + list);
    }
}
