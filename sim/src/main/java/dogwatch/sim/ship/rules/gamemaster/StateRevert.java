package dogwatch.sim.ship.rules.gamemaster;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.RecordShape;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes one change back out of any record, field by field, and keeps whatever has happened to it since. */
final class StateRevert {
    private StateRevert() {}

    @SuppressWarnings("unchecked") // a record is rebuilt as its own class
    static <T extends Record> T revert(T before, T after, T now) {
        return (T) requireNonNull(revertValue(before, after, now));
    }

    private static @Nullable Object revertValue(@Nullable Object before, @Nullable Object after, @Nullable Object now) {
        if (Objects.equals(before, after)) {
            return now;
        } else if (before instanceof Record
                && after != null
                && now != null
                && before.getClass() == after.getClass()
                && before.getClass() == now.getClass()) {
            return RecordShape.of(now)
                    .build(field -> field.skippedByUndo()
                            ? field.of(now)
                            : revertValue(field.of(before), field.of(after), field.of(now)));
        } else if (before instanceof List<?> was && after instanceof List<?> became && now instanceof List<?> is) {
            return revertList(was, became, is);
        } else if (Objects.equals(after, now)) {
            return before;
        } else if (before instanceof Double was && after instanceof Double became && now instanceof Double is) {
            // A value that has drifted since loses only the step's change, and stays within the range of the three
            // values.
            return Numbers.clamp(
                    is + was - became, Math.min(is, Math.min(was, became)), Math.max(is, Math.max(was, became)));
        }
        return now;
    }

    /** Reverts a list item by item if its length never changed. Otherwise it drops additions and restores removals. */
    private static List<?> revertList(List<?> before, List<?> after, List<?> now) {
        if (before.size() == after.size() && after.size() == now.size()) {
            return IntStream.range(0, now.size())
                    .mapToObj(index -> revertValue(before.get(index), after.get(index), now.get(index)))
                    .toList();
        }
        return Stream.<Object>concat(
                        now.stream().filter(item -> before.contains(item) || !after.contains(item)),
                        before.stream().filter(item -> !after.contains(item) && !now.contains(item)))
                .toList();
    }
}
