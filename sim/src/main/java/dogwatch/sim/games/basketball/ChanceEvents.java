package dogwatch.sim.games.basketball;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Rng;
import java.util.Comparator;
import java.util.List;

/** Rolls the outcomes of shots and steals. */
final class ChanceEvents {
    private static final int REBOUND_SQUARES = 3;
    private static final int SWAT_SQUARES = 2;

    private ChanceEvents() {}

    static CourtEvent shot(Court court, Athlete shooter, SkillChecks skillChecks, Rng rng) {
        SkillChecks.Odds odds = skillChecks.shot(court, shooter, shooter.at());
        Cell hoop = shooter.team().hoop();
        Athlete blocker = odds.blocker();
        int roll = rng.nextInt(SkillCheck.CERTAIN);
        if (blocker != null && roll < odds.blocked()) {
            Cell rest = bounce(court, shooter, blocker.at(), SWAT_SQUARES, rng);
            List<Cell> trail = List.of(shooter.at(), blocker.at(), rest);
            return new CourtEvent(CourtEvent.Type.BLOCK, shooter, trail, 0, court.with(shooter.blocked(), rest));
        } else if (roll < odds.blocked() + odds.in()) {
            List<Cell> trail = List.of(shooter.at(), hoop, hoop);
            return new CourtEvent(
                    CourtEvent.Type.BASKET, shooter, trail, odds.points(), court.with(shooter.done(), hoop));
        }
        Cell rest = bounce(court, shooter, hoop, REBOUND_SQUARES, rng);
        return new CourtEvent(
                CourtEvent.Type.MISS, shooter, List.of(shooter.at(), hoop, rest), 0, court.with(shooter.done(), rest));
    }

    /**
     * Picks a nearby square for the ball to fall on. The nearest athlete on or beside it, bar the shooter, catches it.
     */
    private static Cell bounce(Court court, Athlete shooter, Cell from, int squares, Rng rng) {
        Cell fall = rng.pick(Court.SQUARES.stream()
                .filter(square -> Court.distance(square, from) <= squares && !square.equals(shooter.at()))
                .toList());
        return rng.shuffled(court.athletes()).stream()
                .map(Athlete::at)
                .filter(square -> !square.equals(shooter.at()) && square.kingStepsTo(fall) <= 1)
                .min(Comparator.comparingInt(square -> square.kingStepsTo(fall)))
                .orElse(fall);
    }

    static CourtEvent steal(Court court, Athlete defender, SkillChecks skillChecks, Rng rng) {
        boolean won = rng.nextInt(SkillCheck.CERTAIN) < skillChecks.stealing(defender);
        Cell rest = won ? defender.at() : court.ball();
        return new CourtEvent(
                won ? CourtEvent.Type.STEAL : CourtEvent.Type.FAILED_STEAL,
                defender,
                List.of(court.ball(), rest),
                0,
                court.with(defender.done(), rest));
    }
}
