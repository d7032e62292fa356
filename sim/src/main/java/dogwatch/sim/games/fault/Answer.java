package dogwatch.sim.games.fault;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.List;

/** Something that can be done to a module and committed. Its values count from 0, as {@link ModuleKind} describes them. */
public record Answer(ModuleKind kind, List<Integer> values) {
    public Answer {
        values = List.copyOf(values);
    }

    static Answer of(ModuleKind kind, int value) {
        return new Answer(kind, List.of(value));
    }

    /** Returns an answer that differs from this in one place. */
    Answer altered(Sizes sizes, Rng rng) {
        List<Integer> next = new ArrayList<>(values);
        int place = rng.nextInt(next.size());
        next.set(place, Slips.other(next.get(place), sizes.answerValues(kind), rng));
        return new Answer(kind, next);
    }

    void digest(Digest out) {
        out.add(kind);
        values.forEach(value -> out.add(value.longValue()));
    }
}
