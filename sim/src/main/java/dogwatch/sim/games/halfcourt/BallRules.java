package dogwatch.sim.games.halfcourt;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.RecentEvents;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Ticks;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules that move the ball between players and to the hoop, and keep the score. */
final class BallRules {
    /** The share of a jump's height that a marker needs to block a shot. {@code TIPPING_HEIGHT} is for a pass. */
    private static final double BLOCKING_HEIGHT = 0.85;

    private static final double TIPPING_HEIGHT = 0.5;

    private final HalfCourtOptions options;
    private final CourtPlayers floor = new CourtPlayers();
    private final RecentEvents<CourtEvent> calls = new RecentEvents<>();
    private Rng rng;
    private Score tally = new Score(0, 0, 0);
    private BallPhase stage = BallPhase.CHOOSING;
    private Possession ball;
    private @Nullable ShotAttempt attempt;
    private int tick;
    private int since;

    BallRules(HalfCourtOptions options, Rng rng) {
        this.options = options;
        this.rng = rng;
        ball = new Possession(rng.pick(List.of(Side.values())), CourtSpot.GUARD, true, 0, 0);
    }

    void begin(int target) {
        tally = new Score(0, 0, target);
        giveTo(ball.side(), CourtSpot.GUARD);
    }

    void make(CourtPlayer hooper, Move move) {
        floor.start(hooper, move, tick);
    }

    void release() {
        CourtPlayer shooter = handler();
        CourtPlayer marker = marker(ball.post());
        SpotSkills touch = options.touch(ball.post());
        make(shooter, Move.FOLLOW_THROUGH);
        if (marker.move() == Move.BLOCK && marker.height(tick) >= BLOCKING_HEIGHT && rng.chance(touch.block())) {
            call(CourtEvent.Type.BLOCK, marker);
            enter(BallPhase.SWAT);
        } else {
            attempt = ShotAttempt.of(touch, tick - shooter.since(), marker, tick);
            call(CourtEvent.Type.RELEASE, shooter);
            enter(BallPhase.SHOT);
        }
    }

    void tick() {
        tick++;
        if (stage == BallPhase.HELD) {
            handle();
        } else if (tick - since == stage.ticks(ball.post())) {
            arrive();
        }
        floor.tick(tick, calls::add);
    }

    private void handle() {
        CourtPlayer handler = handler();
        int ticks = tick - handler.since();
        if (handler.move().fake() && ticks == Move.TELL) {
            ball = ball.faked();
            call(CourtEvent.Type.FAKE, handler);
        } else if (handler.move() == Move.SHOOT && ticks == Move.SHOOT.ticks()) {
            release();
        } else if (handler.move() == Move.PASS && ticks == Move.PASS.ticks()) {
            CourtPlayer marker = marker(ball.post());
            if (marker.live(Move.LANE, tick)
                    && rng.chance(options.touch(ball.post()).steal())) {
                steal(marker);
            } else {
                enter(BallPhase.PASSED);
            }
        } else if (tick >= ball.deadline() && handler.move() != Move.SHOOT) {
            call(CourtEvent.Type.SHOT_CLOCK, handler);
            giveTo(ball.side().other(), CourtSpot.GUARD);
        }
    }

    private void arrive() {
        switch (stage) {
            case PASSED -> receive();
            case SHOT -> reachRim();
            case CAROM, SWAT -> comeDown();
            case DROP -> {
                if (tally.reached()) {
                    enter(BallPhase.OVER);
                } else {
                    giveTo(ball.side().other(), CourtSpot.GUARD);
                }
            }
            default -> {
                floor.all().forEach(hooper -> make(hooper, Move.STAND));
                enter(BallPhase.HELD);
            }
        }
    }

    private void receive() {
        CourtPlayer receiver = floor.get(ball.side(), ball.post().other());
        CourtPlayer marker = marker(receiver.post());
        boolean tipped = marker.height(tick) >= TIPPING_HEIGHT
                && rng.chance(options.touch(marker.post()).tip());
        if (tipped || receiver.move() == Move.STAGGER) {
            steal(marker);
        } else {
            call(ball.cleared() ? CourtEvent.Type.CATCH : CourtEvent.Type.TAKEN_BACK, receiver);
            handOn(ball.deadline());
        }
    }

    private void reachRim() {
        boolean in = rng.chance(Objects.requireNonNull(attempt).chance());
        tally = tally.plus(ball.side(), in ? ball.post().points() : 0);
        call(in ? CourtEvent.Type.BASKET : CourtEvent.Type.MISS, handler());
        enter(in ? BallPhase.DROP : BallPhase.CAROM);
    }

    private void comeDown() {
        CourtSpot post = ball.post().other();
        Side winner = floor.rebounder(post, ball.side().other(), tick, rng);
        call(CourtEvent.Type.REBOUND, floor.get(winner, post));
        if (winner == ball.side()) {
            handOn(tick + Ticks.of(options.shotClockSeconds()));
        } else {
            giveTo(winner, post);
        }
    }

    private void steal(CourtPlayer thief) {
        call(CourtEvent.Type.STEAL, thief);
        giveTo(thief.side(), thief.post());
    }

    private void handOn(int deadline) {
        ball = ball.handedOn(deadline);
        make(handler(), Move.STAND);
        enter(BallPhase.HELD);
    }

    private void giveTo(Side side, CourtSpot post) {
        int deadline = tick + BallPhase.CHANGE.ticks(post) + Ticks.of(options.shotClockSeconds());
        make(handler(), Move.STAND);
        ball = new Possession(side, post, post == CourtSpot.GUARD, 0, deadline);
        enter(BallPhase.CHANGE);
    }

    void enter(BallPhase next) {
        stage = next;
        since = tick;
    }

    private void call(CourtEvent.Type type, CourtPlayer by) {
        calls.add(new CourtEvent(type, by.side(), by.post()));
    }

    private CourtPlayer handler() {
        return floor.get(ball.side(), ball.post());
    }

    private CourtPlayer marker(CourtSpot post) {
        return floor.get(ball.side().other(), post);
    }

    /** Returns whether the side cannot yet tell if the ball handler's move is real. */
    private boolean veiledFrom(Side side) {
        Move guise = handler().move().guise();
        return side != ball.side()
                && (guise == Move.SHOOT || guise == Move.PASS)
                && tick - handler().since() < Move.TELL;
    }

    HalfCourtView view(Seat seat, List<SeatControl> charges) {
        Side side = charges.get(seat.index()).side();
        CourtPlayer handler = handler();
        List<CourtPlayer> seen =
                veiledFrom(side) ? floor.with(handler.doing(handler.move().guise(), handler.since())) : floor.all();
        int slop = side == Side.AWAY ? options.slop() : 0;
        return new HalfCourtView(seat, charges, tick, stage, since, ball, seen, tally, attempt, calls.recent(), slop);
    }

    void redeal(Side from, Rng fresh) {
        rng = fresh;
        CourtPlayer handler = handler();
        if (veiledFrom(from)) {
            Move fake = handler.move() == Move.SHOOT ? Move.FAKE_SHOT : Move.FAKE_PASS;
            floor.start(handler, handler.move().fake() ? handler.move().guise() : fake, handler.since());
        }
    }

    BallPhase stage() {
        return stage;
    }

    Score tally() {
        return tally;
    }

    void digest(Digest out) {
        rng.digest(out);
        floor.digest(out);
        out.add(stage).add(since).add(tally.home()).add(tally.away()).add(tally.target());
        out.add(ball.side())
                .add(ball.post())
                .add(ball.cleared())
                .add(ball.fakes())
                .add(ball.deadline());
        out.add(attempt == null ? 0 : attempt.chance());
    }
}
