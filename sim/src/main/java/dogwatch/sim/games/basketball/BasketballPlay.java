package dogwatch.sim.games.basketball;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.CommonResults;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One basketball match, from the choice of its length to the last basket. */
final class BasketballPlay implements Play<BasketballAction, BasketballView> {
    private final BasketballOptions options;
    private final List<SeatControl> benches;
    private final List<Seat> ended = new ArrayList<>();
    private Rng rng;
    private Score score = new Score(0, 0, 0);
    private List<Seat> waiting = List.of(Seat.FIRST);
    private Team turn;
    private Court court;
    private @Nullable CourtEvent courtEvent;
    private @Nullable Result result;
    private int ticks;
    private int turnsPlayed;

    BasketballPlay(BasketballOptions options, boolean pair, Rng rng) {
        this.options = options;
        this.rng = rng;
        benches = SeatControl.of(pair);
        turn = rng.pick(List.of(Team.values()));
        court = Court.linedUp(options.roster(), turn, rng);
    }

    @Override
    @Exhaustive(value = BasketballAction.class, otherwise = BasketballAction.EndTurn.class)
    public Verdict act(Seat seat, BasketballAction action) {
        if (!waiting.contains(seat)) {
            return Verdict.refuse("refused.turn");
        } else if (courtEvent != null || (score.target() == 0) != (action instanceof BasketballAction.Begin)) {
            return Verdict.refuse("refused.not_now");
        }
        SeatControl seatControl = benches.get(seat.index());
        if (action instanceof BasketballAction.Begin begin) {
            return begin(begin.target());
        } else if (action instanceof BasketballAction.Run run) {
            return order(seatControl, numbered(run.athlete()), athlete -> run(athlete, run.to()));
        } else if (action instanceof BasketballAction.Steal steal) {
            return order(seatControl, numbered(steal.athlete()), this::steal);
        } else if (action instanceof BasketballAction.Pass pass) {
            return order(seatControl, court.carrier(), athlete -> pass(athlete, pass.to()));
        } else if (action instanceof BasketballAction.Shoot) {
            return order(
                    seatControl,
                    court.carrier(),
                    athlete -> start(ChanceEvents.shot(court, athlete, options.chances(), rng)));
        }
        ended.add(seat);
        goOn();
        return Verdict.accept();
    }

    private Optional<Athlete> numbered(int number) {
        return court.athletes().stream()
                .filter(athlete -> athlete.number() == number)
                .findFirst();
    }

    private static Verdict order(SeatControl seatControl, Optional<Athlete> named, Function<Athlete, Verdict> order) {
        return named.filter(seatControl::commands)
                .map(athlete -> athlete.acted() ? Verdict.refuse("refused.acted") : order.apply(athlete))
                .orElse(Verdict.refuse("refused.not_yours"));
    }

    private Verdict begin(int target) {
        if (!Score.TARGETS.contains(target)) {
            return Verdict.refuse("refused.target");
        }
        score = new Score(0, 0, target);
        goOn();
        return Verdict.accept();
    }

    private Verdict run(Athlete athlete, Cell to) {
        ReachableSquares reachableSquares = new ReachableSquares(court, athlete);
        if (!reachableSquares.reaches(to) || to.equals(athlete.at())) {
            return Verdict.refuse("refused.reach");
        }
        Cell ball = athlete.at().equals(court.ball()) ? to : court.ball();
        return start(new CourtEvent(
                CourtEvent.Type.RUN,
                athlete,
                reachableSquares.path(to),
                0,
                court.with(athlete.moved(to, reachableSquares.cost(to)), ball)));
    }

    private Verdict pass(Athlete athlete, Cell to) {
        return court.canPass(athlete, to)
                ? start(new CourtEvent(
                        CourtEvent.Type.PASS, athlete, List.of(athlete.at(), to), 0, court.with(athlete.done(), to)))
                : Verdict.refuse("refused.pass");
    }

    private Verdict steal(Athlete athlete) {
        return court.canSteal(athlete, athlete.at())
                ? start(ChanceEvents.steal(court, athlete, options.chances(), rng))
                : Verdict.refuse("refused.steal");
    }

    private Verdict start(CourtEvent next) {
        courtEvent = next;
        ticks = 0;
        return Verdict.accept();
    }

    @Override
    public void tick() {
        ticks++;
        if (courtEvent != null && ticks >= courtEvent.ticks()) {
            finish(courtEvent);
        } else if (courtEvent == null && ticks >= Ticks.of(options.idleSeconds())) {
            end(CommonResults.idle());
        }
    }

    private void finish(CourtEvent done) {
        courtEvent = null;
        court = done.after();
        score = score.plus(turn, done.points());
        if (score.reached()) {
            end(score.judged());
        } else if (done.type() == CourtEvent.Type.BASKET) {
            start(new CourtEvent(
                    CourtEvent.Type.LINE_UP,
                    done.actor(),
                    done.trail(),
                    0,
                    Court.linedUp(options.roster(), turn.other(), rng)));
        } else if (done.type() == CourtEvent.Type.LINE_UP) {
            changeTurn();
        } else {
            goOn();
        }
    }

    /** Waits for the seats that have something left to do, or ends the turn if there are none. */
    private void goOn() {
        ticks = 0;
        waiting = IntStream.range(0, benches.size())
                .mapToObj(Seat::new)
                .filter(seat -> !ended.contains(seat) && hasMore(benches.get(seat.index())))
                .toList();
        if (waiting.isEmpty()) {
            changeTurn();
        }
    }

    private boolean hasMore(SeatControl seatControl) {
        return court.side(turn).stream()
                .anyMatch(athlete -> seatControl.commands(athlete) && !court.exhausted(athlete));
    }

    private void changeTurn() {
        ended.clear();
        turn = turn.other();
        court = court.rested();
        if (++turnsPlayed >= options.mostTurns()) {
            end(score.judged());
        } else {
            goOn();
        }
    }

    private void end(Result ending) {
        result = ending;
        waiting = List.of();
    }

    @Override
    public BasketballView view(Seat seat) {
        double haze = benches.get(seat.index()).team() == Team.AWAY ? options.haze() : 0;
        return new BasketballView(
                seat,
                benches,
                waiting,
                score,
                turn,
                turnsPlayed,
                court,
                courtEvent,
                courtEvent == null ? 0 : ticks,
                options.chances(),
                haze);
    }

    @Override
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT ? Result.aborted() : CommonResults.idle();
    }

    @Override
    public void digest(Digest out) {
        rng.digest(out);
        (courtEvent == null ? court : courtEvent.after()).digest(out);
        out.add(score.home()).add(score.away()).add(score.target());
        out.add(turn).add(turnsPlayed).add(ticks);
        waiting.forEach(seat -> out.add(seat.index()));
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng fresh) {
        rng = fresh;
        return true;
    }
}
