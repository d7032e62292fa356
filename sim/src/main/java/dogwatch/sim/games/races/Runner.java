package dogwatch.sim.games.races;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.offwatch.RaceAnimal;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the player can know of one animal.
 *
 * @param coat picks its looks, and seeds its hidden {@link RunningStyle}
 * @param form its latest places, from 1, newest first
 */
public record Runner(String name, int coat, int racesLeft, List<Integer> form) {
    public static final int FIELD = 6;
    static final int REMEMBERED = 5;
    static final int LONGEST_CAREER = 12;
    private static final int LONGEST_NAME = 40;

    public Runner {
        form = List.copyOf(form);
        Numbers.require("the length of a name", name.length(), 1, LONGEST_NAME);
        Numbers.require("races_left", racesLeft, 1, LONGEST_CAREER);
        Numbers.require("the length of a form", form.size(), 0, REMEMBERED);
        form.forEach(place -> Numbers.require("a place", place, 1, FIELD));
    }

    static Runner of(RaceAnimal raceAnimal) {
        return new Runner(raceAnimal.name(), raceAnimal.coat(), raceAnimal.racesLeft(), raceAnimal.form());
    }

    RaceAnimal stabled() {
        RunningStyle runningStyle = RunningStyle.of(coat);
        return new RaceAnimal(
                name,
                coat,
                runningStyle.slowest(),
                runningStyle.fastest(),
                runningStyle.consistency(),
                racesLeft,
                form);
    }

    Runner placed(int place, int left) {
        return new Runner(
                name,
                coat,
                left,
                Stream.concat(Stream.of(place), form.stream()).limit(REMEMBERED).toList());
    }
}
