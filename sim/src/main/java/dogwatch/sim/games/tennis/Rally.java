package dogwatch.sim.games.tennis;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Moves the players and the ball during one point. */
final class Rally {
    /** The reach that everyone loses with each return, once a rally has become tiring. */
    private static final double TIRING = 4;

    /** The ball meeting a racket, at a position from -1 at its upper tip to 1 at its lower. */
    record Meeting(Athlete athlete, double alongRacket) {}

    private final TennisOptions options;
    private List<Athlete> athletes;
    private Ball ball;
    private int hits;
    private @Nullable Meeting meeting;

    Rally(TennisOptions options, boolean doubles, int server) {
        this.options = options;
        athletes = places(doubles)
                .mapToObj(place -> onTheBaseline(options, doubles, place))
                .toList();
        ball = Ball.held(onTheBaseline(options, doubles, server).at());
    }

    static IntStream places(boolean doubles) {
        return IntStream.range(0, TwoASide.PLACES).filter(place -> doubles || place % 2 == 0);
    }

    private static Athlete onTheBaseline(TennisOptions options, boolean doubles, int place) {
        int side = TwoASide.sideOf(place);
        double pace = side == TwoASide.HOME ? 1 : options.rivalPace();
        TennisOptions.Legs legs = options.legs();
        return new Athlete(
                place,
                new Vec(-TwoASide.forward(side) * Court.DEEPEST, Court.laneOf(place, doubles)),
                Vec.ZERO,
                pace * legs.speed(),
                pace * (doubles ? legs.doublesReach() : legs.singlesReach()));
    }

    List<Athlete> athletes() {
        return athletes;
    }

    Ball ball() {
        return ball;
    }

    int hits() {
        return hits;
    }

    /** Advances one tick before the serve, during which everyone but the server may move. */
    void getSet(List<TennisAction.Run> runs, int server) {
        athletes = athletes.stream()
                .map(athlete -> athlete.place() == server ? athlete : athlete.next(runs.get(athlete.place())))
                .toList();
    }

    void serve(int side, double angle, double speed) {
        ball = Ball.struck(ball.at(), side, angle, speed, Shot.PLAIN);
    }

    /** Advances one tick after the serve. */
    void move(List<TennisAction.Run> runs) {
        List<Athlete> before = athletes;
        Vec from = ball.at();
        athletes = athletes.stream()
                .map(athlete -> athlete.next(runs.get(athlete.place())))
                .toList();
        ball = ball.next(options.specials());
        meeting = null;
        for (int index = 0; index < athletes.size() && meeting == null; index++) {
            meeting = meet(athletes.get(index), from.minus(before.get(index).at()));
        }
    }

    /** Returns the contact if the ball's path in the last tick crossed a racket's line, however fast it went. */
    Optional<Meeting> meeting() {
        return Optional.ofNullable(meeting);
    }

    private @Nullable Meeting meet(Athlete athlete, Vec offsetBefore) {
        int side = TwoASide.sideOf(athlete.place());
        Vec offset = ball.at().minus(athlete.at());
        int forward = TwoASide.forward(side);
        if (!ball.comingAt(side) || forward * offsetBefore.x() <= 0 || forward * offset.x() > 0) {
            return null;
        }
        double aside = Numbers.lerp(offsetBefore.y(), offset.y(), offsetBefore.x() / (offsetBefore.x() - offset.x()));
        return Math.abs(aside) < athlete.reach() ? new Meeting(athlete, aside / athlete.reach()) : null;
    }

    void strike(Meeting met, Shot shot) {
        TennisOptions.Returns returns = options.returns();
        double speed = Math.min(returns.topSpeed(), returns.firstSpeed() + hits * returns.gain())
                * (shot == Shot.PLAIN ? 1 : options.specials().boost());
        Vec from = new Vec(met.athlete().at().x(), ball.at().y());
        ball = Ball.struck(
                from, TwoASide.sideOf(met.athlete().place()), met.alongRacket() * returns.widest(), speed, shot);
        if (++hits >= returns.tiringAfter()) {
            athletes = athletes.stream()
                    .map(each -> new Athlete(
                            each.place(), each.at(), each.velocity(), each.speed(), Math.max(0, each.reach() - TIRING)))
                    .toList();
        }
    }

    void digest(Digest out) {
        athletes.stream()
                .flatMap(athlete -> Stream.of(athlete.at(), athlete.velocity()))
                .forEach(point -> point.digest(out));
        Stream.of(ball.at(), ball.velocity()).forEach(point -> point.digest(out));
        out.add(ball.shot()).add(ball.bend()).add(ball.age()).add(hits);
    }
}
