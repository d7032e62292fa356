package dogwatch.app.host.matches;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.Json;
import dogwatch.app.format.UserError;
import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.store.Database;
import dogwatch.app.store.JournalTable;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.engine.Ending;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.SharedGame;
import dogwatch.sim.engine.TickAccumulator;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.shared.MatchStage;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.sim.shared.Presence;
import dogwatch.sim.shared.SharedMatch;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A shared match that is being played. It keeps the journal, and has the result stored before anyone is told of it. */
final class RunningMatch<O, A, V> implements HostedMatch {
    private static final long SAVE_EVERY_MILLIS = 1000;

    /** The longest that an action's JSON may be, since even a refused one is recorded. */
    private static final int LONGEST_ACTION = 1000;

    private final MatchStakes stakes;
    private final Database database;
    private final List<String> people;
    private final SharedMatch<O, A, V> shared;
    private final Match<O, A, V> match;
    private final TickAccumulator accumulator = new TickAccumulator();
    private final Set<String> looking = new TreeSet<>();
    private final Map<String, MatchStatus.Refusal> refusals = new TreeMap<>();

    /** False from the host's restart until somebody comes back. */
    private boolean attended;

    private long sinceSave;
    private int entriesSaved;
    private List<String> leftSaved = List.of();
    private boolean settlementTried;

    private RunningMatch(MatchStakes stakes, Database database, List<String> people, SharedMatch<O, A, V> shared) {
        this.stakes = stakes;
        this.database = database;
        this.people = List.copyOf(people);
        this.shared = shared;
        match = shared.match();
    }

    static <O, A, V> RunningMatch<O, A, V> start(
            MatchStakes stakes, Database database, List<String> people, RecordedMatch<O, A, V> dealt) {
        RunningMatch<O, A, V> running = new RunningMatch<>(
                stakes,
                database,
                people,
                SharedMatch.start(dealt.game(), dealt.recording().setup()));
        running.looking.addAll(people);
        running.attended = true;
        return running;
    }

    static <O, A, V> RunningMatch<O, A, V> resume(
            MatchStakes stakes,
            Database database,
            List<String> people,
            List<String> left,
            RecordedMatch<O, A, V> soFar) {
        RunningMatch<O, A, V> running =
                new RunningMatch<>(stakes, database, people, SharedMatch.resume(soFar.game(), soFar.recording()));
        left.forEach(name -> running.shared.leave(people.indexOf(name)));
        running.leftSaved = left;
        return running;
    }

    @Override
    public MatchStakes stakes() {
        return stakes;
    }

    /** The last player to abort keeps their seat, so that they see the result. */
    @Override
    public Collection<String> seated() {
        return Lists.without(
                people, name -> !looking.contains(name) && shared.presenceOf(people.indexOf(name)) == Presence.LEFT);
    }

    void attend(String name, boolean here) {
        if (here && seats(name)) {
            looking.add(name);
            attended = true;
        } else {
            looking.remove(name);
        }
    }

    void act(String name, JsonNode json) {
        if (!seats(name)) {
            throw new RefusedException(Message.of("match.gone"));
        }
        Verdict verdict = shared.act(people.indexOf(name), actionIn(json.toString()));
        if (verdict instanceof Verdict.Refused refused) {
            refuse(name, refused.reason());
        } else if (verdict instanceof Verdict.Wasted wasted) {
            refuse(name, wasted.reason());
        }
    }

    private A actionIn(String json) {
        try {
            if (json.length() <= LONGEST_ACTION && json.startsWith("{")) {
                return Json.read(json, match.game().actionType());
            }
        } catch (UserError unreadable) {
            Logger.getLogger(RunningMatch.class.getName())
                    .log(Level.FINE, "A console sent an action that its game does not have", unreadable);
        }
        throw new RefusedException(RefusedException.Reason.VALUE, Message.of("match.no_such_action"));
    }

    private void refuse(String name, Message why) {
        refusals.merge(
                name, new MatchStatus.Refusal(1, why), (last, next) -> new MatchStatus.Refusal(last.number() + 1, why));
    }

    @Override
    public void leave(String name) {
        if (seats(name)) {
            attended = true;
            shared.leave(people.indexOf(name));
            attend(name, false);
            if (match.over()) {
                looking.add(name);
            }
        }
    }

    @Override
    public HostedMatch advance(long millis, Collection<String> connected) {
        if (!stakes.open() || (match.over() && !attended)) {
            // Nobody is blamed for a match that a restart of the host cut off.
            stakes.callOff();
            return EndedMatch.calledOff(this);
        }
        // A console that comes back must say again that it is looking, as it may be a new process.
        looking.retainAll(connected);
        for (int seat = 0; seat < people.size(); seat++) {
            shared.setHere(seat, looking.contains(people.get(seat)));
        }
        shared.setShipPaused(stakes.paused());
        int speed = shared.stage() == MatchStage.PLAYING ? match.setup().speed() : Player.FULL_SPEED;
        for (int ticks = accumulator.ticksIn(TimeUnit.MILLISECONDS.toNanos(millis) * speed / Player.FULL_SPEED);
                ticks > 0;
                ticks--) {
            shared.tick();
        }
        sinceSave += millis;
        List<String> left = Lists.without(people, name -> shared.presenceOf(people.indexOf(name)) != Presence.LEFT);
        if (!match.over() && !left.equals(leftSaved)) {
            leftSaved = left;
            stakes.keepPlayers(people, left);
        }
        boolean ended = match.over() && attended;
        if (sinceSave < SAVE_EVERY_MILLIS && (!ended || settlementTried)) {
            return this;
        }
        // A save that fails, as on a full disk, is tried again a second later.
        sinceSave = 0;
        settlementTried = ended;
        if (ended) {
            return settle();
        }
        saveJournal();
        return this;
    }

    void saveJournal() {
        Recording<O, A> soFar = match.recording();
        if (!match.over() && soFar.entries().size() > entriesSaved) {
            database.write(sql -> JournalTable.append(sql, stakes.journalId(), match.game(), soFar));
            entriesSaved = soFar.entries().size();
        }
    }

    private HostedMatch settle() {
        MatchUpdate.Changes changes = stakes.settle(match, people);
        Ending ending = match.ending().orElseThrow();
        Map<String, MatchUpdate> last = new TreeMap<>();
        for (String name : seated()) {
            V view = match.view(new Seat(people.indexOf(name)));
            Result result = ending.result().outcome() == Outcome.ABORT
                    ? ending.result()
                    : ((SharedGame<O, A, V>) match.game()).resultFor(view, ending.result());
            last.put(
                    name,
                    new MatchUpdate(
                            List.of(),
                            statusFor(name, MatchStage.OVER, new MatchStatus.Finish(result, ending.tick())),
                            view,
                            changes));
        }
        return new EndedMatch(stakes, last);
    }

    @Override
    public MatchUpdate updateFor(String name) {
        return new MatchUpdate(
                List.of(), statusFor(name, shared.stage(), null), match.view(new Seat(people.indexOf(name))), null);
    }

    private MatchStatus statusFor(String name, MatchStage stage, MatchStatus.@Nullable Finish finish) {
        int seat = people.indexOf(name);
        List<MatchStatus.Member> members = IntStream.range(0, people.size())
                .mapToObj(
                        each -> new MatchStatus.Member(people.get(each), shared.presenceOf(each), shared.movesOf(each)))
                .toList();
        return new MatchStatus(
                stakes.matchId(),
                stakes.title(),
                stakes.context(),
                match.setup().speed(),
                stage,
                seat,
                members,
                List.of(),
                List.of(),
                match.tick() / Ticks.PER_SECOND,
                shared.waitSeconds(),
                shared.pausesLeft(seat),
                refusals.get(name),
                finish);
    }
}
