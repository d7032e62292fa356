package dogwatch.sim.games.shove;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.CommonResults;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One game of Dice and Shove, from the wager until an O falls. */
final class ShovePlay implements Play<ShoveAction, ShoveView> {

    private static final double DRAW_QUALITY = 0.5;

    private final ShoveOptions options;
    private Rng dice;
    private Stakes stakes;
    private GamePhase gamePhase = GamePhase.WAGER;
    private Seat turn = Seat.FIRST;
    private Position position = Position.OPENING;
    private @Nullable Move last;
    private @Nullable Seat loser;
    private int stageTicks;
    private int roll;
    private int turnsPlayed;
    private boolean deserted;

    ShovePlay(ShoveOptions options, boolean rivals, Rng dice) {
        this.options = options;
        this.dice = dice;
        stakes = Stakes.open(options, rivals);
    }

    @Override
    @Exhaustive(ShoveAction.class)
    public Verdict act(Seat seat, ShoveAction action) {
        if (!seat.equals(turn)) {
            return Verdict.refuse("refused.turn");
        } else if (action instanceof ShoveAction.Wager wager && gamePhase == GamePhase.WAGER) {
            return wager(wager.credits());
        } else if (action instanceof ShoveAction.Go go && gamePhase == GamePhase.PLAN) {
            return go(go.steps());
        } else if (action instanceof ShoveAction.Roll && gamePhase == GamePhase.ROLL) {
            roll = 1 + dice.nextInt(Position.FACES);
            enter(GamePhase.TUMBLE);
            return Verdict.accept();
        }
        return Verdict.refuse("refused.not_now");
    }

    private Verdict wager(int credits) {
        Optional<Message> objection = stakes.objection(credits);
        if (objection.isPresent()) {
            return new Verdict.Refused(objection.get());
        }
        if (stakes.rivals() && stakes.limit() > 0 && !stakes.offer().equals(OptionalInt.of(credits))) {
            stakes = stakes.offering(credits);
            pass(GamePhase.WAGER);
            return Verdict.accept();
        }
        stakes = stakes.agreed(credits);
        boolean otherBegins = dice.nextInt(2) == 0;
        if (otherBegins) {
            pass(GamePhase.ROLL);
        } else {
            enter(GamePhase.ROLL);
        }
        return Verdict.accept();
    }

    private Verdict go(List<Direction> steps) {
        Move move = Move.none(position);
        for (Direction step : steps) {
            Optional<String> obstacle = move.obstacle(step, roll);
            if (obstacle.isPresent()) {
                return Verdict.refuse(obstacle.get());
            }
            move = move.then(step);
        }
        last = move;
        position = move.after();
        turnsPlayed++;
        loser = position.won() ? ShoveView.across(turn) : null;
        enter(GamePhase.SLIDE);
        return Verdict.accept();
    }

    private void enter(GamePhase next) {
        gamePhase = next;
        stageTicks = 0;
    }

    private void pass(GamePhase next) {
        turn = ShoveView.across(turn);
        position = position.flipped();
        enter(next);
    }

    @Override
    public void tick() {
        stageTicks++;
        if (gamePhase == GamePhase.TUMBLE) {
            if (stageTicks >= GamePhase.TUMBLE_TICKS) {
                enter(GamePhase.PLAN);
            }
        } else if (gamePhase == GamePhase.SLIDE) {
            if (stageTicks >= GamePhase.slideTicks(Objects.requireNonNull(last))) {
                endTurn();
            }
        } else if (stageTicks >= Ticks.of(options.idleSeconds())) {
            deserted = true;
            loser = turn;
            enter(GamePhase.OVER);
        }
    }

    private void endTurn() {
        if (loser != null || turnsPlayed == options.mostTurns()) {
            enter(GamePhase.OVER);
        } else {
            pass(GamePhase.ROLL);
        }
    }

    @Override
    public ShoveView view(Seat seat) {
        int moving = gamePhase == GamePhase.TUMBLE || gamePhase == GamePhase.SLIDE ? stageTicks : 0;
        double haze = seat.equals(Seat.FIRST) ? 0 : options.haze();
        return new ShoveView(
                seat,
                gamePhase,
                moving,
                turn,
                position,
                roll,
                last,
                turnsPlayed,
                options.mostTurns(),
                stakes,
                loser,
                options.host(),
                haze);
    }

    @Override
    public Optional<Result> result() {
        if (gamePhase != GamePhase.OVER) {
            return Optional.empty();
        } else if (deserted) {
            return Optional.of(CommonResults.idle());
        } else if (loser == null) {
            return Optional.of(Result.graded(Outcome.PARTIAL, DRAW_QUALITY, Message.of("result.draw", turnsPlayed)));
        }
        return Optional.of(ShoveGrader.grade(view(Seat.FIRST), stakes.rivals() ? ".rivals" : ""));
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT ? Result.aborted() : CommonResults.idle();
    }

    @Override
    public void digest(Digest out) {
        dice.digest(out);
        position.mover().digest(out);
        position.other().digest(out);
        out.add(gamePhase)
                .add(stageTicks)
                .add(turn.index())
                .add(roll)
                .add(turnsPlayed)
                .add(deserted);
        out.add(stakes.wager()).add(stakes.offer().orElse(0)).add(last == null ? 0 : GamePhase.slideTicks(last));
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        dice = rng;
        return true;
    }
}
