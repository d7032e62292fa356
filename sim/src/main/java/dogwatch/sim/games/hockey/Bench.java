package dogwatch.sim.games.hockey;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.offwatch.cup.Club;
import dogwatch.sim.offwatch.cup.TeamStats;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The current state of one side's roster.
 *
 * @param onIce the roster numbers in the side's two places, or {@link #NOBODY}
 */
public record Bench(List<Shape> shapes, List<Integer> onIce, TeamStats sheet) {
    public static final int NOBODY = -1;
    public static final double FULL_HEALTH = 100;

    /**
     * One skater's condition.
     *
     * @param knockdowns how often they have been knocked down since their last fight
     */
    public record Shape(double health, int knockdowns, boolean ejected) {}

    static Bench fresh(Club club) {
        return new Bench(
                Collections.nCopies(Club.SKATERS, new Shape(FULL_HEALTH, 0, false)),
                List.of(NOBODY, NOBODY),
                TeamStats.blank(club));
    }

    public boolean free(int skater) {
        return skater >= 0 && skater < shapes.size() && !shapes.get(skater).ejected() && !onIce.contains(skater);
    }

    public int numberIn(int place) {
        return onIce.get(place % 2);
    }

    public Shape shapeIn(int place) {
        return shapes.get(numberIn(place));
    }

    Bench with(int place, int skater) {
        List<Integer> line = new ArrayList<>(onIce);
        line.set(place % 2, skater);
        return new Bench(shapes, List.copyOf(line), sheet);
    }

    Bench with(int place, Shape shape) {
        List<Shape> all = new ArrayList<>(shapes);
        all.set(numberIn(place), shape);
        return new Bench(List.copyOf(all), onIce, sheet);
    }

    Bench with(TeamStats next) {
        return new Bench(shapes, onIce, next);
    }

    Bench crediting(int place, TeamStats.Line line) {
        return with(sheet.crediting(numberIn(place), line));
    }

    void digest(Digest out) {
        shapes.forEach(shape -> out.add(shape.health()).add(shape.knockdowns()).add(shape.ejected()));
        onIce.forEach(skater -> out.add(skater.intValue()));
        sheet.skaters().forEach(line -> out.add(line.goals()).add(line.fights()).add(line.fightsWon()));
        out.add(sheet.saves()).add(sheet.goalsAgainst());
    }
}
