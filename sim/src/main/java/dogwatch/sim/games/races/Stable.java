package dogwatch.sim.games.races;

import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.List;

/** Creates the animals, and updates them after each race. */
final class Stable {
    private static final List<String> FIRST_NAMES = List.of(
            "Comet", "Rusty", "Lunar", "Turbo", "Dizzy", "Major", "Quantum", "Little", "Solar", "Lucky", "Cosmic",
            "Sleepy");
    private static final List<String> LAST_NAMES = List.of(
            "Biscuit",
            "Sprocket",
            "Noodle",
            "Truffle",
            "Gasket",
            "Pickle",
            "Rivet",
            "Waffle",
            "Pulsar",
            "Button",
            "Dumpling",
            "Whisker");
    private static final int SHORTEST_CAREER = 5;

    private Stable() {}

    /** Creates a first field of animals of all ages, whose form comes from simulated races. */
    static List<Runner> founded(Rng rng) {
        List<Runner> field = new ArrayList<>();
        while (field.size() < Runner.FIELD) {
            field.add(newcomer(field, 1, rng));
        }
        for (int past = 0; past < Runner.REMEMBERED; past++) {
            Race race = new Race(Race.buildsOf(field), rng);
            for (int lane = 0; lane < field.size(); lane++) {
                field.set(
                        lane,
                        field.get(lane).placed(race.place(lane), field.get(lane).racesLeft()));
            }
        }
        return List.copyOf(field);
    }

    /** Returns the field after a race, each with one more result. A newcomer replaces any that has run its last. */
    static List<Runner> after(List<Runner> field, Race race, Rng rng) {
        List<Runner> next = new ArrayList<>(field);
        for (int lane = 0; lane < field.size(); lane++) {
            Runner runner = field.get(lane);
            next.set(
                    lane,
                    runner.racesLeft() == 1
                            ? newcomer(next, SHORTEST_CAREER, rng)
                            : runner.placed(race.place(lane), runner.racesLeft() - 1));
        }
        return List.copyOf(next);
    }

    private static Runner newcomer(List<Runner> others, int fewestRaces, Rng rng) {
        String name = unused(FIRST_NAMES, others, rng) + " " + unused(LAST_NAMES, others, rng);
        return new Runner(
                name,
                rng.nextInt(Integer.MAX_VALUE),
                fewestRaces + rng.nextInt(Runner.LONGEST_CAREER - fewestRaces + 1),
                List.of());
    }

    private static String unused(List<String> words, List<Runner> others, Rng rng) {
        return rng.pick(words.stream()
                .filter(word -> others.stream()
                        .noneMatch(other ->
                                other.name().startsWith(word) || other.name().endsWith(word)))
                .toList());
    }
}
