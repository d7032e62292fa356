package dogwatch.sim.games.halfcourt;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Newsreel;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Ticks;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The ball's journey from hand to hand and to the hoop, and the score that comes of it. */
final class Run {
    /** How near the top of a jump a marker must be to get a hand to a shot, and a receiver's to a pass. */
    private static final double BLOCKING_HEIGHT = 0.85;

    private static final double TIPPING_HEIGHT = 0.5;

    private final HalfCourtOptions options;
    private final Floor floor = new Floor();
    private final Newsreel<Call> calls = new Newsreel<>();
    private Rng rng;
    private Tally tally = new Tally(0, 0, 0);
    private Stage stage = Stage.CHOOSING;
    private Possession ball;
    private @Nullable Attempt attempt;
    private int tick;
    private int since;

    Run(HalfCourtOptions options, Rng rng) {
        this.options = options;
        this.rng = rng;
        ball = new Possession(rng.pick(List.of(Side.values())), Post.GUARD, true, 0, 0);
    }

    void begin(int target) {
        tally = new Tally(0, 0, target);
        giveTo(ball.side(), Post.GUARD);
    }

    void make(Hooper hooper, Move move) {
        floor.start(hooper, move, tick);
    }

    void release() {
        Hooper shooter = handler();
        Hooper marker = marker(ball.post());
        Touch touch = options.touch(ball.post());
        make(shooter, Move.FOLLOW_THROUGH);
        if (marker.move() == Move.BLOCK && marker.height(tick) >= BLOCKING_HEIGHT && rng.chance(touch.block())) {
            call(Call.Type.BLOCK, marker);
            enter(Stage.SWAT);
        } else {
            attempt = Attempt.of(touch, tick - shooter.since(), marker, tick);
            call(Call.Type.RELEASE, shooter);
            enter(Stage.SHOT);
        }
    }

    void tick() {
        tick++;
        if (stage == Stage.HELD) {
            handle();
        } else if (tick - since == stage.ticks(ball.post())) {
            arrive();
        }
        floor.tick(tick, calls::add);
    }

    private void handle() {
        Hooper handler = handler();
        int ticks = tick - handler.since();
        if (handler.move().fake() && ticks == Move.TELL) {
            ball = ball.faked();
            call(Call.Type.FAKE, handler);
        } else if (handler.move() == Move.SHOOT && ticks == Move.SHOOT.ticks()) {
            release();
        } else if (handler.move() == Move.PASS && ticks == Move.PASS.ticks()) {
            Hooper marker = marker(ball.post());
            if (marker.live(Move.LANE, tick)
                    && rng.chance(options.touch(ball.post()).steal())) {
                steal(marker);
            } else {
                enter(Stage.PASSED);
            }
        } else if (tick >= ball.deadline() && handler.move() != Move.SHOOT) {
            call(Call.Type.SHOT_CLOCK, handler);
            giveTo(ball.side().other(), Post.GUARD);
        }
    }

    private void arrive() {
        switch (stage) {
            case PASSED -> receive();
            case SHOT -> reachRim();
            case CAROM, SWAT -> comeDown();
            case DROP -> {
                if (tally.reached()) {
                    enter(Stage.OVER);
                } else {
                    giveTo(ball.side().other(), Post.GUARD);
                }
            }
            default -> {
                floor.all().forEach(hooper -> make(hooper, Move.STAND));
                enter(Stage.HELD);
            }
        }
    }

    private void receive() {
        Hooper receiver = floor.get(ball.side(), ball.post().other());
        Hooper marker = marker(receiver.post());
        boolean tipped = marker.height(tick) >= TIPPING_HEIGHT
                && rng.chance(options.touch(marker.post()).tip());
        if (tipped || receiver.move() == Move.STAGGER) {
            steal(marker);
        } else {
            call(ball.cleared() ? Call.Type.CATCH : Call.Type.TAKEN_BACK, receiver);
            handOn(ball.deadline());
        }
    }

    private void reachRim() {
        boolean in = rng.chance(Objects.requireNonNull(attempt).chance());
        tally = tally.plus(ball.side(), in ? ball.post().points() : 0);
        call(in ? Call.Type.BASKET : Call.Type.MISS, handler());
        enter(in ? Stage.DROP : Stage.CAROM);
    }

    private void comeDown() {
        Post post = ball.post().other();
        Side winner = floor.rebounder(post, ball.side().other(), tick, rng);
        call(Call.Type.REBOUND, floor.get(winner, post));
        if (winner == ball.side()) {
            handOn(tick + Ticks.of(options.shotClockSeconds()));
        } else {
            giveTo(winner, post);
        }
    }

    private void steal(Hooper thief) {
        call(Call.Type.STEAL, thief);
        giveTo(thief.side(), thief.post());
    }

    private void handOn(int deadline) {
        ball = ball.handedOn(deadline);
        make(handler(), Move.STAND);
        enter(Stage.HELD);
    }

    private void giveTo(Side side, Post post) {
        int deadline = tick + Stage.CHANGE.ticks(post) + Ticks.of(options.shotClockSeconds());
        make(handler(), Move.STAND);
        ball = new Possession(side, post, post == Post.GUARD, 0, deadline);
        enter(Stage.CHANGE);
    }

    void enter(Stage next) {
        stage = next;
        since = tick;
    }

    private void call(Call.Type type, Hooper by) {
        calls.add(new Call(type, by.side(), by.post()));
    }

    private Hooper handler() {
        return floor.get(ball.side(), ball.post());
    }

    private Hooper marker(Post post) {
        return floor.get(ball.side().other(), post);
    }

    /** Whether a side cannot yet tell if the handler's move is real. */
    private boolean veiledFrom(Side side) {
        Move guise = handler().move().guise();
        return side != ball.side()
                && (guise == Move.SHOOT || guise == Move.PASS)
                && tick - handler().since() < Move.TELL;
    }

    HalfCourtView view(Seat seat, List<Charge> charges) {
        Side side = charges.get(seat.index()).side();
        Hooper handler = handler();
        List<Hooper> seen =
                veiledFrom(side) ? floor.with(handler.doing(handler.move().guise(), handler.since())) : floor.all();
        int slop = side == Side.AWAY ? options.slop() : 0;
        return new HalfCourtView(seat, charges, tick, stage, since, ball, seen, tally, attempt, calls.recent(), slop);
    }

    void redeal(Side from, Rng fresh) {
        rng = fresh;
        Hooper handler = handler();
        if (veiledFrom(from)) {
            Move fake = handler.move() == Move.SHOOT ? Move.FAKE_SHOT : Move.FAKE_PASS;
            floor.start(handler, handler.move().fake() ? handler.move().guise() : fake, handler.since());
        }
    }

    Stage stage() {
        return stage;
    }

    Tally tally() {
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
