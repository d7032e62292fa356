package dogwatch.sim.games.tennis;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.tennis.TennisView.Phase;
import dogwatch.sim.games.tennis.TennisView.Tally;
import dogwatch.sim.games.tennis.TennisView.What;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One match: its serves and its score. */
final class TennisPlay implements Play<TennisAction, TennisView> {
    private static final int POINT_TICKS = Ticks.of(1.6);
    private static final int FAULTS_TO_FORFEIT = 3;

    /** The order of servers in doubles. Each serves twice, but the very first only once. */
    private static final List<Integer> DOUBLES_SERVERS = List.of(0, 2, 1, 3);

    private final TennisOptions options;
    private final TwoASide seating;
    private final Rng rng;
    private final int firstToServe;
    private final RecentEvents<TennisView.Event> news = new RecentEvents<>();
    private final Tally[] tallies = {Tally.FRESH, Tally.FRESH};
    private final List<TennisAction.Run> runs =
            new ArrayList<>(Collections.nCopies(TwoASide.PLACES, TennisAction.Run.STILL));
    private final int[] faultsRunning = new int[2];
    private List<PlayerSteering> mates = List.of();
    private Rally rally;
    private Phase phase = Phase.CHOOSING;
    private boolean doubles;
    private int ticks;
    private int server;
    private double angle;
    private double power;

    private int longestRally;
    private @Nullable Result result;

    TennisPlay(TennisOptions options, TwoASide seating, Rng rng) {
        this.options = options;
        this.seating = seating;
        this.rng = rng;
        firstToServe = rng.nextInt(2);
        doubles = seating.seated(TwoASide.mateOf(0));
        takePlaces();
    }

    private void enter(Phase next) {
        phase = next;
        ticks = 0;
    }

    private void note(What what, int place) {
        news.add(new TennisView.Event(what, place, rally.ball().at()));
    }

    private void takePlaces() {
        int turn = firstToServe + (tallies[TwoASide.HOME].points() + tallies[TwoASide.AWAY].points() + 1) / 2;
        server = doubles ? DOUBLES_SERVERS.get(turn % DOUBLES_SERVERS.size()) : TwoASide.leaderOf(turn % 2);
        rally = new Rally(options, doubles, server);
        angle = options.serves().angleAt(0);
        power = 0;
    }

    @Override
    @Exhaustive(TennisAction.class)
    public Verdict act(Seat seat, TennisAction action) {
        int place = seating.placeOf(seat);
        if (action instanceof TennisAction.Run run
                && Numbers.inRange(run.along(), -1, 1)
                && Numbers.inRange(run.across(), -1, 1)) {
            runs.set(place, run);
        } else if (action instanceof TennisAction.Begin begin
                && phase == Phase.CHOOSING
                && seat.equals(Seat.FIRST)
                && (begin.doubles() || !doubles)) {
            begin(begin.doubles());
        } else if (action instanceof TennisAction.Serve && view(seat).serves(seat)) {
            stopTheSwing();
        } else if (action instanceof TennisAction.Ready ready
                && (ready.shot() == Shot.CURVE || ready.shot() == Shot.ZIG_ZAG)) {
            return ready(place, ready.shot());
        } else {
            return Verdict.refuse("tennis.refused.not_now");
        }
        return Verdict.accept();
    }

    private void begin(boolean asDoubles) {
        doubles = asDoubles;
        mates = Rally.places(doubles)
                .filter(place -> !seating.seated(place))
                .mapToObj(place -> new PlayerSteering(Skill.NOVICE.profile(), place, rng.split("mate " + place)))
                .toList();
        takePlaces();
        enter(Phase.AIM);
    }

    private Verdict ready(int place, Shot shot) {
        int side = TwoASide.sideOf(place);
        if (!tallies[side].full()) {
            return Verdict.refuse("tennis.refused.meter");
        }
        tallies[side] = tallies[side].readying(shot);
        note(What.READIED, place);
        return Verdict.accept();
    }

    private void stopTheSwing() {
        if (phase == Phase.AIM) {
            note(What.AIMED, server);
            enter(Phase.POWER);
            return;
        }
        TennisOptions.Serves serves = options.serves();
        int side = TwoASide.sideOf(server);
        faultsRunning[side] = 0;
        boolean good = power >= serves.goodPower();
        if (good) {
            tallies[side] = tallies[side].servingWell(options.specials().forGoodServe());
        }
        rally.serve(side, angle, Numbers.lerp(serves.slowest(), serves.fastest(), power));
        note(good ? What.GOOD_SERVE : What.SERVE, server);
        enter(Phase.RALLY);
    }

    @Override
    public void tick() {
        for (PlayerSteering mate : mates) {
            mate.run(view(Seat.FIRST)).ifPresent(run -> runs.set(mate.place(), run));
        }
        ticks++;
        switch (phase) {
            case CHOOSING -> {
                if (ticks >= Ticks.of(options.waitSeconds())) {
                    end(TennisGrader.forfeitedBy(TwoASide.HOME));
                }
            }
            case AIM, POWER -> swing();
            case RALLY -> playOn();
            case POINT -> {
                if (ticks >= POINT_TICKS) {
                    nextPoint();
                }
            }
            case OVER -> {}
        }
    }

    private void swing() {
        rally.getSet(runs, server);
        if (ticks >= Ticks.of(options.serves().clockSeconds())) {
            fault(TwoASide.sideOf(server));
        } else if (phase == Phase.AIM) {
            angle = options.serves().angleAt(ticks);
        } else {
            power = options.serves().powerAt(ticks);
        }
    }

    private void fault(int side) {
        if (++faultsRunning[side] >= FAULTS_TO_FORFEIT) {
            end(TennisGrader.forfeitedBy(side));
        } else {
            score(1 - side, What.FAULT);
        }
    }

    private void playOn() {
        int bend = rally.ball().bend();
        rally.move(runs);
        if (rally.ball().bend() != bend) {
            note(What.WALL, server);
        }
        rally.meeting().ifPresent(this::strike);
        double x = rally.ball().at().x();
        if (Math.abs(x) > Court.HALF_LENGTH) {
            score(x > 0 ? TwoASide.HOME : TwoASide.AWAY, rally.hits() == 0 ? What.ACE : What.POINT);
        }
    }

    private void strike(Rally.Meeting meeting) {
        int side = TwoASide.sideOf(meeting.athlete().place());
        Shot shot = tallies[side].readied();
        if (shot != Shot.PLAIN) {
            tallies[side] = tallies[side].spent();
        }
        rally.strike(meeting, shot);
        longestRally = Math.max(longestRally, rally.hits());
        note(
                switch (shot) {
                    case PLAIN -> What.RETURN;
                    case CURVE -> What.CURVE;
                    case ZIG_ZAG -> What.ZIG_ZAG;
                },
                meeting.athlete().place());
    }

    private void score(int side, What how) {
        tallies[side] =
                tallies[side].scoring(how == What.ACE, options.specials().forPoint());
        note(how, TwoASide.leaderOf(side));
        enter(Phase.POINT);
    }

    private void nextPoint() {
        int home = tallies[TwoASide.HOME].points();
        int away = tallies[TwoASide.AWAY].points();
        if (options.scoring().wins(home, away) || options.scoring().wins(away, home)) {
            end(TennisGrader.played(options.scoring(), tallies[TwoASide.HOME], away, longestRally));
        } else {
            takePlaces();
            enter(Phase.AIM);
        }
    }

    private void end(Result judged) {
        result = judged;
        enter(Phase.OVER);
    }

    @Override
    public TennisView view(Seat seat) {
        return new TennisView(
                options,
                seating,
                seating.placeOf(seat),
                phase,
                ticks,
                doubles,
                List.of(tallies),
                server,
                angle,
                power,
                rally.athletes(),
                rally.ball(),
                rally.hits(),
                news.recent());
    }

    @Override
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT
                ? Result.aborted()
                : TennisGrader.cutShort(tallies[TwoASide.HOME].points(), tallies[TwoASide.AWAY].points());
    }

    @Override
    public void digest(Digest out) {
        out.add(phase).add(doubles).add(ticks).add(server).add(angle).add(power).add(longestRally);

        Stream.of(tallies)
                .forEach(tally -> out.add(tally.points()).add(tally.meter()).add(tally.readied()));
        runs.forEach(run -> out.add(run.along()).add(run.across()));
        rally.digest(out);
        IntStream.of(faultsRunning).forEach(out::add);
        mates.forEach(mate -> mate.digest(out));
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng fresh) {
        return false;
    }
}
