package dogwatch.sim.games.fault;

import dogwatch.sim.engine.Digest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of the live module and the maker's plate.
 *
 * @param kind null until the module has been named, and then there are no marks
 */
public record Notes(@Nullable ModuleKind kind, List<Integer> marks, int lastDigit, int lamps) {
    static final int UNKNOWN = -1;
    static final Notes BLANK = new Notes(null, List.of(), UNKNOWN, UNKNOWN);

    public Notes {
        marks = List.copyOf(marks);
    }

    /** Returns the notes of someone who has seen everything. */
    static Notes of(DeviceModule module, MakersPlate plate) {
        return new Notes(module.kind(), module.marks(), plate.lastDigit(), plate.lamps());
    }

    /** Returns the place of the first mark that is missing, or {@link #UNKNOWN} if none is. */
    int nextMark() {
        return kind == null ? 0 : marks.indexOf(UNKNOWN);
    }

    public boolean described() {
        return nextMark() == UNKNOWN;
    }

    Notes naming(ModuleKind named, Sizes sizes) {
        return named == kind
                ? this
                : new Notes(named, Collections.nCopies(sizes.marks(named), UNKNOWN), lastDigit, lamps);
    }

    Notes withMark(int place, int mark) {
        List<Integer> next = new ArrayList<>(marks);
        next.set(place, mark);
        return new Notes(kind, next, lastDigit, lamps);
    }

    Notes withLastDigit(int digit) {
        return new Notes(kind, marks, digit, lamps);
    }

    Notes withLamps(int state) {
        return new Notes(kind, marks, lastDigit, state);
    }

    Notes withoutModule() {
        return new Notes(null, List.of(), lastDigit, lamps);
    }

    void digest(Digest out) {
        out.add(marks.size()).add(lastDigit).add(lamps);
        marks.forEach(mark -> out.add(mark.longValue()));
    }
}
