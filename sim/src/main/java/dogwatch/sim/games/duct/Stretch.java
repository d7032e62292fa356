package dogwatch.sim.games.duct;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Direction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * As much of the way as the guide's bot gives in one go. It needs one shutter at most, and a vent only as its first step.
 *
 * @param squares the squares that it covers, with the crawler's first
 * @param letter the shutter that must be open, if any
 */
record Stretch(
        List<Integer> squares, List<Leg> legs, @Nullable Integer letter) {
    static final Stretch NONE = new Stretch(List.of(), List.of(), null);

    /** A vent means stopping and waiting, so it is worth this many steps to go round it. */
    private static final int VENT_COST = 6;

    /** Plans the start of the best way to all of the faults that are left, but for one that the crawler is on. */
    static Stretch from(int start, DuctView.GuideSide side, int mostLegs) {
        DuctMap map = side.map();
        List<Integer> faults = Lists.without(
                map.holding(Fitting.FAULT),
                fault -> fault == start || side.mended().contains(fault));
        List<Integer> tour =
                new Routes(map, square -> map.at(square).fitting() == Fitting.VENT ? VENT_COST : 1).tour(start, faults);
        if (tour.size() < 2) {
            return NONE;
        }
        Integer letter = map.at(start).fitting() == Fitting.SWITCHED_CABLE
                ? Integer.valueOf(map.at(start).letter())
                : null;
        List<Direction> steps = new ArrayList<>();
        for (int index = 1; index < tour.size(); index++) {
            int from = tour.get(index - 1);
            Duct next = map.at(tour.get(index));
            Direction way = map.wayBetween(from, tour.get(index));
            boolean tooLong = Leg.of(Lists.plus(steps, way)).size() > mostLegs
                    && !map.at(from).fitting().isGate();
            boolean otherShutter = next.fitting().hasLetter() && letter != null && letter != next.letter();
            if (index > 1 && (tooLong || otherShutter || next.fitting() == Fitting.VENT || faults.contains(from))) {
                break;
            }
            letter = next.fitting().hasLetter() ? Integer.valueOf(next.letter()) : letter;
            steps.add(way);
        }
        return new Stretch(List.copyOf(tour.subList(0, steps.size() + 1)), Leg.of(steps), letter);
    }

    @Nullable
    Integer end() {
        return squares.isEmpty() ? null : squares.get(squares.size() - 1);
    }
}
