package dogwatch.sim.offwatch;

import java.util.List;

/**
 * An animal of the lounge's races, as it is kept from one visit to the next.
 *
 * @param coat picks its looks
 * @param consistency from 0 to 1: how often it runs at its fastest
 * @param form its latest places, from 1, newest first
 */
public record RaceAnimal(
        String name, int coat, double slowest, double fastest, double consistency, int racesLeft, List<Integer> form) {
    public RaceAnimal {
        form = List.copyOf(form);
    }
}
