package dogwatch.sim.games.basketball;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Vec;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleBiFunction;

/** Plans a bot's moves when it has no shot: fetch a loose ball, find space, mark or steal. Values are in points. */
final class OffBallPlanner {
    /** The value of winning the ball, which ends the opponents' attack and starts one's own. */
    private static final double TURNOVER = 3;

    private static final double PER_SQUARE_OFF_MARK = 0.12;
    private static final double PER_SQUARE_FROM_BALL = 0.3;
    private static final double PER_SQUARE_FROM_HOOP = 0.1;
    private static final double CROWDING = 0.25;

    /** The weight that a carrier gives to the risk of a steal. It keeps them out of reach until a team-mate is free. */
    private static final double CAUTION = 0.5;

    /** How far from the hoop the centre follows their opposite number. {@code LEASH} is for the other defenders. */
    private static final double CENTRES_LEASH = 1.5;

    private static final double LEASH = 5;

    /** The share of the bot's error that applies to a square, which is easier to judge than a shot. */
    private static final double ERROR_SHARE = 0.6;

    private final BasketballView view;
    private final Court court;
    private final Team team;
    private final List<Athlete> free;
    private final DoubleSupplier misjudge;

    OffBallPlanner(BasketballView view, DoubleSupplier misjudge) {
        this.view = view;
        this.misjudge = misjudge;
        court = view.court();
        team = view.turn();
        free = court.side(team).stream()
                .filter(athlete -> view.bench().commands(athlete) && !athlete.acted())
                .toList();
    }

    /** Returns the next order, or empty when everyone is where they should be. */
    Optional<BasketballAction> next() {
        Optional<Athlete> carrier = court.carrier();
        if (carrier.isEmpty()) {
            return fetch().or(() -> place(this::chasing));
        }
        return place(carrier.get().team() == team ? this::attacking : this::defending);
    }

    private Optional<BasketballAction> fetch() {
        return free.stream()
                .filter(athlete -> new ReachableSquares(court, athlete).reaches(court.ball()))
                .min(Comparator.comparingInt(athlete -> athlete.at().kingStepsTo(court.ball()) - athlete.stepsLeft()))
                .map(athlete -> new BasketballAction.Run(athlete.number(), court.ball()));
    }

    private Optional<BasketballAction> place(ToDoubleBiFunction<Athlete, Cell> worth) {
        for (Athlete athlete : free) {
            boolean mayRun = athlete.spent() == 0 || court.canPlayBall(athlete);
            Cell best = mayRun ? bestSquare(athlete, worth) : athlete.at();
            if (!best.equals(athlete.at())) {
                return Optional.of(new BasketballAction.Run(athlete.number(), best));
            } else if (court.canSteal(athlete, best)) {
                return Optional.of(new BasketballAction.Steal(athlete.number()));
            }
        }
        return Optional.empty();
    }

    private Cell bestSquare(Athlete athlete, ToDoubleBiFunction<Athlete, Cell> worth) {
        Cell best = athlete.at();
        double most = Double.NEGATIVE_INFINITY;
        // Judge a second run without error, so that it is made only for a real gain and a carrier does not dither.
        double share = athlete.spent() == 0 ? ERROR_SHARE : 0;
        for (Cell square : new ReachableSquares(court, athlete).squares()) {
            double seems = worth.applyAsDouble(athlete, square) + share * misjudge.getAsDouble();
            if (seems > most) {
                most = seems;
                best = square;
            }
        }
        return best;
    }

    private double attacking(Athlete athlete, Cell square) {
        int distance = Court.distance(square, team.hoop());
        double shot = SkillChecks.points(distance) * Math.max(0, view.chances().open(athlete, distance));
        double worth = shot / SkillCheck.CERTAIN / 2 - PER_SQUARE_FROM_HOOP * distance;
        for (Athlete other : court.athletes()) {
            int gap = square.kingStepsTo(other.at());
            worth -= gap == 1 && !other.equals(athlete) ? CROWDING : 0;
            if (other.team() != team && court.canPlayBall(athlete) && gap <= other.skill(Talent.MOVE) + 1) {
                worth -= CAUTION * stealWorth(other);
            }
        }
        return worth;
    }

    private double defending(Athlete athlete, Cell square) {
        Vec hoop = team.other().hoop().centre();
        Vec opposite =
                court.side(team.other()).get(athlete.number() % Team.SIZE).at().centre();
        double leash = athlete.role() == Role.CENTRE ? CENTRES_LEASH : LEASH;
        Vec mark = hoop.towards(opposite, Numbers.clamp(hoop.distanceTo(opposite) - 1, 0, leash));
        return (court.canSteal(athlete, square) ? stealWorth(athlete) : 0)
                - PER_SQUARE_OFF_MARK * square.centre().distanceTo(mark);
    }

    private double chasing(Athlete athlete, Cell square) {
        int gap = athlete.at().kingStepsTo(court.ball());
        boolean nearest = court.side(team).stream().allMatch(mate -> mate.at().kingStepsTo(court.ball()) >= gap);
        return nearest ? -PER_SQUARE_FROM_BALL * square.kingStepsTo(court.ball()) : defending(athlete, square);
    }

    private double stealWorth(Athlete defender) {
        return TURNOVER * view.chances().stealing(defender) / SkillCheck.CERTAIN;
    }
}
