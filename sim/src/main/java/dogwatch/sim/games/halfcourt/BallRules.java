package dogwatch.sim.games.halfcourt;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.RecentEvents;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules that move the ball between players and to the hoop, and keep the score. */
final class BallRules {
    /** The share of a jump's height that a marker needs to block a shot. {@code TIPPING_HEIGHT} is for a pass. */
    private static final double BLOCKING_HEIGHT = 0.85;

    private static final double TIPPING_HEIGHT = 0.5;

    private final HalfCourtOptions options;
    private final CourtPlayers courtPlayers = new CourtPlayers();
    private final RecentEvents<CourtEvent> calls = new RecentEvents<>();
    private Rng rng;
    private Score score = new Score(0, 0, 0);
    private BallPhase ballPhase = BallPhase.CHOOSING;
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
        score = new Score(0, 0, target);
        giveTo(ball.side(), CourtSpot.GUARD);
    }

    void make(CourtPlayer courtPlayer, Move move) {
        courtPlayers.start(courtPlayer, move, tick);
    }

    void release() {
        CourtPlayer shooter = handler();
        CourtPlayer marker = marker(ball.post());
        SpotSkills spotSkills = options.touch(ball.post());
        make(shooter, Move.FOLLOW_THROUGH);
        if (marker.move() == Move.BLOCK && marker.height(tick) >= BLOCKING_HEIGHT && rng.chance(spotSkills.block())) {
            call(CourtEvent.Type.BLOCK, marker);
            enter(BallPhase.SWAT);
        } else {
            attempt = ShotAttempt.of(spotSkills, tick - shooter.since(), marker, tick);
            call(CourtEvent.Type.RELEASE, shooter);
            enter(BallPhase.SHOT);
        }
    }

    void tick() {
        tick++;
        if (ballPhase == BallPhase.HELD) {
            handle();
        } else if (tick - since == ballPhase.ticks(ball.post())) {
            arrive();
        }
        courtPlayers.tick(tick, calls::add);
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
        switch (ballPhase) {
            case PASSED -> receive();
            case SHOT -> reachRim();
            case CAROM, SWAT -> comeDown();
            case DROP -> {
                if (score.reached()) {
                    enter(BallPhase.OVER);
                } else {
                    giveTo(ball.side().other(), CourtSpot.GUARD);
                }
            }
            default -> {
                courtPlayers.all().forEach(courtPlayer -> make(courtPlayer, Move.STAND));
                enter(BallPhase.HELD);
            }
        }
    }

    private void receive() {
        CourtPlayer receiver = courtPlayers.get(ball.side(), ball.post().other());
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
        score = score.plus(ball.side(), in ? ball.post().points() : 0);
        call(in ? CourtEvent.Type.BASKET : CourtEvent.Type.MISS, handler());
        enter(in ? BallPhase.DROP : BallPhase.CAROM);
    }

    private void comeDown() {
        CourtSpot courtSpot = ball.post().other();
        Side winner = courtPlayers.rebounder(courtSpot, ball.side().other(), tick, rng);
        call(CourtEvent.Type.REBOUND, courtPlayers.get(winner, courtSpot));
        if (winner == ball.side()) {
            handOn(tick + Ticks.of(options.shotClockSeconds()));
        } else {
            giveTo(winner, courtSpot);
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

    private void giveTo(Side side, CourtSpot courtSpot) {
        int deadline = tick + BallPhase.CHANGE.ticks(courtSpot) + Ticks.of(options.shotClockSeconds());
        make(handler(), Move.STAND);
        ball = new Possession(side, courtSpot, courtSpot == CourtSpot.GUARD, 0, deadline);
        enter(BallPhase.CHANGE);
    }

    void enter(BallPhase next) {
        ballPhase = next;
        since = tick;
    }

    private void call(CourtEvent.Type type, CourtPlayer by) {
        calls.add(new CourtEvent(type, by.side(), by.post()));
    }

    private CourtPlayer handler() {
        return courtPlayers.get(ball.side(), ball.post());
    }

    private CourtPlayer marker(CourtSpot courtSpot) {
        return courtPlayers.get(ball.side().other(), courtSpot);
    }

    /** Returns whether the side cannot yet tell if the ball handler's move is real. */
    private boolean veiledFrom(Side side) {
        Move guise = handler().move().apparentMove();
        return side != ball.side()
                && (guise == Move.SHOOT || guise == Move.PASS)
                && tick - handler().since() < Move.TELL;
    }

    HalfCourtView view(Seat seat, List<SeatControl> charges) {
        Side side = charges.get(seat.index()).side();
        CourtPlayer handler = handler();
        List<CourtPlayer> seen = veiledFrom(side)
                ? courtPlayers.with(handler.doing(handler.move().apparentMove(), handler.since()))
                : courtPlayers.all();
        int slop = side == Side.AWAY ? options.slop() : 0;
        return new HalfCourtView(
                seat, charges, tick, ballPhase, since, ball, seen, score, attempt, calls.recent(), slop);
    }

    void redeal(Side from, Rng fresh) {
        rng = fresh;
        CourtPlayer handler = handler();
        if (veiledFrom(from)) {
            Move fake = handler.move() == Move.SHOOT ? Move.FAKE_SHOT : Move.FAKE_PASS;
            courtPlayers.start(handler, handler.move().fake() ? handler.move().apparentMove() : fake, handler.since());
        }
    }

    BallPhase stage() {
        return ballPhase;
    }

    Score tally() {
        return score;
    }

    void digest(Digest out) {
        rng.digest(out);
        courtPlayers.digest(out);
        out.add(ballPhase).add(since).add(score.home()).add(score.away()).add(score.target());
        out.add(ball.side())
                .add(ball.post())
                .add(ball.cleared())
                .add(ball.fakes())
                .add(ball.deadline());
        out.add(attempt == null ? 0 : attempt.chance());
    }
}
