package dogwatch.sim.games.pool;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.RecentEvents;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One frame of eight-ball. */
final class PoolPlay implements Play<PoolAction, PoolView> {
    private static final int GROUP_SIZE = Ball.EIGHT - 1;
    /** A win that takes the player this many shots or more earns nothing for speed. */
    private static final double SLOW_WIN = 30;

    private final PoolOptions options;
    private final int seats;
    private final RecentEvents<PoolView.Event> events = new RecentEvents<>();
    private final Stance stance = new Stance(TableShape.placeBehind(TableShape.HEAD_SPOT, new Vec(1, 0)));
    private PoolView.Stage stage = PoolView.Stage.WAGER;
    private List<Ball> balls;
    private List<Integer> targets = List.of();
    private @Nullable BallPhysics ballPhysics;
    private Ball.@Nullable Group group;
    private @Nullable Result result;
    private Message notice = Message.of("notice.break");
    private int shooter;
    private int shots;
    private int homeShots;
    private int stake;
    private int idleTicks;
    private boolean drawn;

    PoolPlay(PoolOptions options, int seats, List<Ball> balls) {
        this.options = options;
        this.seats = seats;
        this.balls = balls;
    }

    @Override
    public Verdict act(Seat seat, PoolAction action) {
        Optional<String> refusal = seat.index() == shooter ? carryOut(action) : Optional.of("refused.turn");
        if (refusal.isEmpty()) {
            idleTicks = 0;
        }
        return refusal.map(Verdict::refuse).orElseGet(Verdict::accept);
    }

    private Optional<String> carryOut(PoolAction action) {
        if (stage == PoolView.Stage.WAGER && action instanceof PoolAction.Wager wager) {
            if (wager.credits() < 1 || wager.credits() > options.mostStake()) {
                return Optional.of(wager.credits() < 1 ? "refused.no_bet" : "refused.purse");
            }
            stake = wager.credits();
            stage = PoolView.Stage.AIMING;
        } else if (stage == PoolView.Stage.WAGER && action instanceof PoolAction.Friendly) {
            stage = PoolView.Stage.AIMING;
        } else if (stage == PoolView.Stage.PLACING && action instanceof PoolAction.Place place) {
            if (!TableShape.free(place.at(), balls)) {
                return Optional.of("refused.spot");
            }
            balls = Stream.concat(Stream.of(new Ball(Ball.CUE, place.at())), balls.stream())
                    .toList();
            stage = PoolView.Stage.AIMING;
        } else if (stage != PoolView.Stage.AIMING || !(stance.drawing() ? swing(action) : address(action))) {
            return Optional.of("refused.not_now");
        }
        return Optional.empty();
    }

    private boolean address(PoolAction action) {
        if (action instanceof PoolAction.Walk walk && walk.way() >= -1 && walk.way() <= 1) {
            stance.walk(walk.way(), walk.slow());
        } else if (action instanceof PoolAction.WalkTo to && Numbers.inRange(to.place(), 0, TableShape.ROUND)) {
            stance.walkTo(to.place());
        } else if (action instanceof PoolAction.Draw) {
            stance.draw();
        } else {
            return false;
        }
        return true;
    }

    private boolean swing(PoolAction action) {
        if (action instanceof PoolAction.Strike) {
            PoolView view = view(new Seat(shooter));
            Vec cue = view.cueBall().orElseThrow();
            targets = view.targetsOf(shooter).stream().map(Ball::number).toList();
            ballPhysics = new BallPhysics(balls, TableShape.aim(cue, stance.place()), stance.power(), this::report);
            stage = PoolView.Stage.ROLLING;
            report(PoolView.Kind.STRUCK, Ball.CUE, cue);
        } else if (!(action instanceof PoolAction.Lower)) {
            return false;
        }
        stance.lower();
        return true;
    }

    private void report(PoolView.Kind kind, int ball, Vec at) {
        events.add(new PoolView.Event(kind, ball, at));
    }

    @Override
    public void tick() {
        if (ballPhysics != null) {
            ballPhysics.tick();
            balls = ballPhysics.balls();
            if (!ballPhysics.moving()) {
                judge(ballPhysics.toRest());
                ballPhysics = null;
            }
        } else if (++idleTicks >= Ticks.of(options.idleSeconds())) {
            end(away(), "result.idle");
        } else {
            stance.tick();
        }
    }

    private boolean away() {
        return shooter == seats - 1;
    }

    private void judge(ShotResult shotResult) {
        boolean breaking = shots++ == 0;
        homeShots += away() ? 0 : 1;
        if (shotResult.potted().contains(Ball.EIGHT) && !breaking) {
            boolean lost = shotResult.loses(targets);
            end(
                    lost == away(),
                    !lost
                            ? "result.eight"
                            : targets.contains(Ball.EIGHT) ? "result.foul_on_eight" : "result.early_eight");
            return;
        } else if (shotResult.potted().contains(Ball.EIGHT)) {
            balls = Rack.withEightSpotted(balls);
        }
        Optional<String> foul = shotResult.foul(targets);
        boolean keeps = shotResult.keepsTheTable(targets);
        notice = Message.of(foul.orElse(keeps ? "notice.again" : "notice.over"));
        if (group == null && keeps && !breaking) {
            int first = shotResult.potted().stream()
                    .filter(targets::contains)
                    .findFirst()
                    .orElseThrow();
            Ball.Group taken = Ball.Group.SOLIDS.has(first) ? Ball.Group.SOLIDS : Ball.Group.STRIPES;
            group = away() ? taken.other() : taken;
            notice = Message.of("notice." + Keys.of(taken));
        }
        shooter = away() == keeps ? seats - 1 : homeShots % (seats - 1);
        stage = foul.isPresent() ? PoolView.Stage.PLACING : PoolView.Stage.AIMING;
        if (foul.isPresent()) {
            balls = balls.stream().filter(ball -> ball.number() != Ball.CUE).toList();
            report(PoolView.Kind.FOUL, Ball.CUE, TableShape.HEAD_SPOT);
        }
        if (shots >= options.mostShots()) {
            drawn = true;
            end(false, "result.too_long");
        }
    }

    private int left(boolean ofHome) {
        Ball.Group home = group;
        return home == null
                ? GROUP_SIZE
                : (int) balls.stream()
                        .filter(ball -> (ofHome ? home : home.other()).has(ball.number()))
                        .count();
    }

    private void end(boolean homeWins, String reasonKey) {
        stage = PoolView.Stage.OVER;
        Message reason = Message.of(reasonKey + (drawn ? "" : homeWins ? ".won" : ".lost"));
        notice = reason;
        if (homeWins) {
            double speed = Math.max(0, 1 - homeShots / SLOW_WIN);
            result = Result.graded(Outcome.SUCCESS, ((double) left(false) / GROUP_SIZE + speed) / 2, reason);
        } else if (left(true) == 0) {
            result = Result.graded(Outcome.PARTIAL, Math.max(0, 1 - homeShots / SLOW_WIN), reason)
                    .withNearMiss(Message.of("result.near"));
        } else {
            result = Result.graded(Outcome.FAILURE, 1 - (double) left(true) / GROUP_SIZE, reason);
        }
    }

    /** Returns each person's change in credits. A stake counts as lost until the frame is won or drawn. */
    private List<Integer> credits() {
        Result ended = result;
        return IntStream.range(0, options.purses().size())
                .mapToObj(seat -> {
                    boolean won = ended != null && (ended.outcome() == Outcome.SUCCESS) != (seat == seats - 1);
                    return drawn ? 0 : won ? stake : -stake;
                })
                .toList();
    }

    @Override
    public PoolView view(Seat seat) {
        return new PoolView(
                seat.index(),
                seats,
                seat.index() == seats - 1 ? options.opponentShake() : 1,
                stage,
                shooter,
                stance.place(),
                stance.power(),
                balls,
                group,
                shots,
                stake,
                options.mostStake(),
                notice,
                credits(),
                events.recent());
    }

    @Override
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT
                ? Result.aborted()
                : Result.graded(Outcome.FAILURE, 0, Message.of("result.too_long"));
    }

    @Override
    public void digest(Digest out) {
        out.add(stage)
                .add(shooter)
                .add(shots)
                .add(homeShots)
                .add(stake)
                .add(idleTicks)
                .add(String.valueOf(group));
        stance.digest(out);
        balls.forEach(ball -> ball.at().digest(out.add(ball.number())));
        if (ballPhysics != null) {
            ballPhysics.speeds().forEach(speed -> speed.digest(out));
        }
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        return false;
    }
}
