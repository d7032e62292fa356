package dogwatch.sim.games.fault;

import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Builds a device. It never sees the manual, so nothing on the device hints at an answer. */
record DeviceDealer(Sizes sizes, Rng rng) {
    /** Letters that cannot be taken for digits. */
    private static final String LETTERS = "ACEFHKLMNPRTVWXY";

    MakersPlate plate() {
        String stem = "" + letter() + letter() + "-" + (10 + rng.nextInt(90));
        return new MakersPlate(stem, 1 + rng.nextInt(MakersPlate.HIGHEST_DIGIT), rng.nextInt(MakersPlate.LAMP_STATES));
    }

    private char letter() {
        return LETTERS.charAt(rng.nextInt(LETTERS.length()));
    }

    List<DeviceModule> modules(int count) {
        List<DeviceModule> modules = new ArrayList<>();
        for (ModuleKind kind : rng.shuffled(List.of(ModuleKind.values())).subList(0, count)) {
            modules.add(new DeviceModule(
                    kind,
                    marks(kind),
                    switch (kind) {
                        case WIRES, KEYPAD -> List.of();
                        case SWITCHES, DIAL -> draw(sizes.answerLength(kind), sizes.answerValues(kind));
                    }));
        }
        return modules;
    }

    List<Integer> marks(ModuleKind kind) {
        int count = sizes.marks(kind);
        if (kind == ModuleKind.SWITCHES) {
            return rng.shuffled(IntStream.range(0, kind.markValues()).boxed().toList())
                    .subList(0, count);
        }
        List<Integer> marks = draw(count, kind.markValues());
        boolean leavesTheMap =
                kind == ModuleKind.KEYPAD && Collections.frequency(marks, marks.get(0)) > KeypadPage.SIDE / 2;
        return leavesTheMap ? marks(kind) : marks;
    }

    private List<Integer> draw(int count, int values) {
        List<Integer> drawn = new ArrayList<>();
        while (drawn.size() < count) {
            drawn.add(rng.nextInt(values));
        }
        return drawn;
    }
}
