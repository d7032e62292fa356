package dogwatch.sim.games.basketball;

import dogwatch.sim.engine.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;

/** A bot's search for the best shot that its team can get this turn, by the carrier or after one pass. */
final class ShotPlanner {
    /** The cost in points of a blocked shot, which also demoralises the shooter. */
    private static final double BLOCK_COST = 0.3;

    /** A shot that is worth fewer points than this is never misjudged as a good one. */
    private static final double HEAVE = 0.55;

    /** The value of any basket once two points would win. */
    private static final double WINNER = 2.5;

    private final BasketballView view;
    private final Court court;
    private final Athlete carrier;
    private final ReachableSquares dribbles;
    private final DoubleSupplier misjudge;

    ShotPlanner(BasketballView view, Athlete carrier, DoubleSupplier misjudge) {
        this.view = view;
        this.carrier = carrier;
        this.misjudge = misjudge;
        court = view.court();
        dribbles = new ReachableSquares(court, carrier);
    }

    /** Returns the orders that lead to the best shot, if it seems worth more than {@code least} points. */
    Optional<List<BasketballAction>> betterThan(double least) {
        double best = least;
        Optional<List<BasketballAction>> play = Optional.empty();
        for (Athlete shooter : court.side(carrier.team())) {
            if (shooter.acted() || !view.bench().commands(shooter)) {
                continue;
            }
            for (Cell spot : (shooter.equals(carrier) ? dribbles : new ReachableSquares(court, shooter)).squares()) {
                double worth = worth(shooter, spot);
                double seems = worth < HEAVE ? worth : worth + misjudge.getAsDouble();
                Optional<List<BasketballAction>> orders = seems > best ? orders(shooter, spot) : Optional.empty();
                if (orders.isPresent()) {
                    best = seems;
                    play = orders;
                }
            }
        }
        return play;
    }

    private double worth(Athlete shooter, Cell spot) {
        SkillChecks.Odds odds = view.chances().shot(court, shooter, spot);
        boolean matchPoint = view.score().target() - view.score().of(shooter.team()) <= SkillChecks.TWO;
        return ((matchPoint ? WINNER : odds.points()) * odds.in() - BLOCK_COST * odds.blocked()) / SkillCheck.CERTAIN;
    }

    private Optional<List<BasketballAction>> orders(Athlete shooter, Cell spot) {
        List<BasketballAction> orders = new ArrayList<>();
        run(orders, shooter, spot);
        if (!shooter.equals(carrier)) {
            Court cut = court.with(shooter.moved(spot, 0), court.ball());
            Optional<Cell> afterCut = passingSquare(new ReachableSquares(cut, carrier), spot);
            if (afterCut.isPresent()) {
                run(orders, carrier, afterCut.get());
                orders.add(new BasketballAction.Pass(spot));
            } else if (!feedFirst(orders, shooter, spot)) {
                return Optional.empty();
            }
        }
        orders.add(new BasketballAction.Shoot());
        return Optional.of(orders);
    }

    /**
     * Tries a plan for a spot beyond passing range: the shooter takes the pass where they stand, and dribbles there.
     */
    private boolean feedFirst(List<BasketballAction> orders, Athlete shooter, Cell spot) {
        Optional<Cell> from = passingSquare(dribbles, shooter.at())
                .filter(square ->
                        new ReachableSquares(court.with(carrier.moved(square, 0), square), shooter).reaches(spot));
        from.ifPresent(square -> {
            orders.clear();
            run(orders, carrier, square);
            orders.add(new BasketballAction.Pass(shooter.at()));
            run(orders, shooter, spot);
        });
        return from.isPresent();
    }

    private Optional<Cell> passingSquare(ReachableSquares reachableSquares, Cell to) {
        return reachableSquares.squares().stream()
                .filter(square -> Court.distance(square, to) <= carrier.skill(Talent.PASS))
                .findFirst();
    }

    private static void run(List<BasketballAction> orders, Athlete athlete, Cell to) {
        if (!athlete.at().equals(to)) {
            orders.add(new BasketballAction.Run(athlete.number(), to));
        }
    }
}
