package dogwatch.sim.games.basketball;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The positions of the athletes and the ball. Whoever stands on the ball's square has it. */
public record Court(List<Athlete> athletes, Cell ball) {
    public static final int COLUMNS = 13;
    public static final int ROWS = 7;

    /** Every square, row by row. */
    public static final List<Cell> SQUARES = IntStream.range(0, COLUMNS * ROWS)
            .mapToObj(index -> new Cell(index % COLUMNS, index / COLUMNS))
            .toList();

    private static final List<List<Cell>> INBOUNDS = List.of(
            List.of(new Cell(1, 3), new Cell(3, 1), new Cell(4, 5)),
            List.of(new Cell(1, 3), new Cell(3, 5), new Cell(4, 1)),
            List.of(new Cell(1, 2), new Cell(3, 6), new Cell(4, 3)),
            List.of(new Cell(1, 4), new Cell(3, 0), new Cell(4, 3)));
    private static final List<List<Cell>> DEFENCES = List.of(
            List.of(new Cell(5, 2), new Cell(4, 5), new Cell(2, 3)),
            List.of(new Cell(5, 4), new Cell(4, 1), new Cell(2, 3)));

    public Court {
        athletes = List.copyOf(athletes);
    }

    /** Returns a court with nobody demoralised, one team bringing the ball in and the other back on defence. */
    static Court linedUp(List<Ratings> roster, Team attack, Rng rng) {
        List<Cell> inbound = rng.pick(INBOUNDS);
        List<Cell> defence = rng.pick(DEFENCES);
        List<Athlete> athletes = new ArrayList<>();
        for (Team team : Team.values()) {
            for (int place = 0; place < Team.SIZE; place++) {
                Cell at = team.own((team == attack ? inbound : defence).get(place));
                athletes.add(new Athlete(athletes.size(), roster.get(place), at, 0, false, false));
            }
        }
        return new Court(athletes, attack.own(inbound.get(0)));
    }

    public static boolean holds(Cell square) {
        return square.within(COLUMNS, ROWS);
    }

    /** Returns the straight-line distance between two squares, rounded to the nearest square. */
    public static int distance(Cell one, Cell other) {
        return (int) Math.round(one.centre().distanceTo(other.centre()));
    }

    public List<Athlete> side(Team team) {
        return team == Team.HOME ? athletes.subList(0, Team.SIZE) : athletes.subList(Team.SIZE, athletes.size());
    }

    public Optional<Athlete> at(Cell square) {
        for (Athlete athlete : athletes) {
            if (athlete.at().equals(square)) {
                return Optional.of(athlete);
            }
        }
        return Optional.empty();
    }

    public Optional<Athlete> carrier() {
        return at(ball);
    }

    /** Returns whether the athlete has the ball and may still pass or shoot it. */
    public boolean canPlayBall(Athlete athlete) {
        return !athlete.acted() && athlete.at().equals(ball);
    }

    public boolean canPass(Athlete athlete, Cell to) {
        return canPlayBall(athlete)
                && holds(to)
                && !to.equals(ball)
                && distance(ball, to) <= athlete.skill(Talent.PASS);
    }

    public boolean canSteal(Athlete athlete, Cell from) {
        return !athlete.acted()
                && from.kingStepsTo(ball) == 1
                && carrier().filter(carrier -> carrier.team() != athlete.team()).isPresent();
    }

    /** Returns whether the athlete can do nothing more this turn, as things stand. */
    public boolean exhausted(Athlete athlete) {
        return !canPlayBall(athlete) && !canSteal(athlete, athlete.at()) && !ReachableSquares.canStep(this, athlete);
    }

    Court with(Athlete changed, Cell ballNow) {
        List<Athlete> next = new ArrayList<>(athletes);
        next.set(changed.number(), changed);
        return new Court(next, ballNow);
    }

    Court rested() {
        return new Court(athletes.stream().map(Athlete::rested).toList(), ball);
    }

    void digest(Digest out) {
        ball.digest(out);
        for (Athlete athlete : athletes) {
            athlete.at().digest(out);
            out.add(athlete.spent()).add(athlete.acted()).add(athlete.demoralised());
        }
    }
}
