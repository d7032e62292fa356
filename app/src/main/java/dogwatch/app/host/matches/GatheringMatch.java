package dogwatch.app.host.matches;

import dogwatch.app.store.Database;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.engine.Player;
import dogwatch.sim.shared.Attendance;
import dogwatch.sim.shared.Invitation;
import dogwatch.sim.shared.MatchStage;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.sim.shared.Presence;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** A match whose players are being invited. It begins when all who have joined are ready and there is nobody more to wait for. */
final class GatheringMatch implements HostedMatch {
    /** After this long, those who are ready stop waiting for the rest. */
    private static final long PATIENCE_MILLIS = 45_000;

    /** After this long the match is off, so that a player who has walked away does not hold a task for ever. */
    private static final long LONGEST_MILLIS = 120_000;

    private final MatchStakes stakes;
    private final Database database;
    private final SecretSeeds seeds;
    private final String lead;
    private final Predicate<String> free;

    /** The game speed of each player who has joined, in seat order. */
    private final Map<String, Integer> speeds = new LinkedHashMap<>();

    private final Set<String> ready = new TreeSet<>();
    private final Set<String> declined = new TreeSet<>();
    private List<String> invited = List.of();
    private boolean startNow;
    private List<String> kept;
    private long age;

    /** The predicate tells whether a player has no seat in any match. */
    GatheringMatch(
            MatchStakes stakes, Database database, SecretSeeds seeds, String lead, int speed, Predicate<String> free) {
        this.stakes = stakes;
        this.database = database;
        this.seeds = seeds;
        this.lead = lead;
        this.free = free;
        speeds.put(lead, speed);
        kept = List.of(lead);
    }

    @Override
    public MatchStakes stakes() {
        return stakes;
    }

    @Override
    public Collection<String> seated() {
        return speeds.keySet();
    }

    Optional<Invitation> invitationFor(String name) {
        return Optional.of(new Invitation(
                        stakes.matchId(),
                        lead,
                        stakes.game().info().type(),
                        stakes.title(),
                        stakes.context().difficulty()))
                .filter(any -> invited.contains(name));
    }

    void join(String name, int speed) {
        if (!seats(name) && (full() || !stakes.suits(name))) {
            throw new RefusedException(Message.of(full() ? "match.full" : "match.not_invited"));
        }
        declined.remove(name);
        speeds.putIfAbsent(name, speed);
    }

    void ready(String name) {
        if (seats(name)) {
            ready.add(name);
        }
    }

    /** Starts with the player who opened the match and those who are ready. */
    void start(String name) {
        if (!name.equals(lead)) {
            throw new RefusedException(Message.of("match.not_yours", lead));
        }
        ready.add(lead);
        if (ready.size() < stakes.fewestPeople()) {
            throw new RefusedException(Message.of("match.nobody_ready"));
        }
        startNow = true;
    }

    void decline(String name) {
        speeds.remove(name);
        ready.remove(name);
        declined.add(name);
    }

    /** One whose seat went with a lost connection has not declined, and is invited again. */
    @Override
    public void leave(String name) {
        if (seats(name)) {
            decline(name);
        }
    }

    private boolean full() {
        return speeds.size() >= stakes.game().mostPeople();
    }

    @Override
    public HostedMatch advance(long millis, Collection<String> connected) {
        if (seats(lead) && !connected.contains(lead)) {
            // They keep their seat in the ended match, so that they are told what became of it when they are back.
            return callOff();
        }
        speeds.keySet().retainAll(connected);
        ready.retainAll(connected);
        age += stakes.paused() ? 0 : millis;
        if (!seats(lead) || !stakes.open() || age >= LONGEST_MILLIS) {
            return callOff();
        }
        if (!kept.equals(List.copyOf(seated()))) {
            kept = List.copyOf(seated());
            stakes.keepPlayers(kept, List.of());
        }
        invited = full()
                ? List.of()
                : connected.stream()
                        .filter(name -> free.test(name) && !declined.contains(name) && stakes.suits(name))
                        .sorted()
                        .toList();
        boolean complete = speeds.size() > 1 && ready.size() == speeds.size() && invited.isEmpty();
        boolean overdue = age >= PATIENCE_MILLIS && ready.contains(lead) && ready.size() > 1;
        return complete || overdue || (startNow && ready.size() >= stakes.fewestPeople()) ? begin() : this;
    }

    private HostedMatch begin() {
        List<String> people = speeds.keySet().stream().filter(ready::contains).toList();
        int speed = people.stream()
                .mapToInt(name -> speeds.getOrDefault(name, Player.FULL_SPEED))
                .min()
                .orElseThrow();
        try {
            return RunningMatch.start(
                    stakes, database, people, stakes.begin(people, Player.atSpeed(Player.HUMAN, speed), seeds.next()));
        } catch (RefusedException noLongerPossible) {
            // The lounge can close, for one, while the players read the briefing.
            return callOff();
        }
    }

    private HostedMatch callOff() {
        stakes.callOff();
        return EndedMatch.calledOff(this);
    }

    @Override
    public MatchUpdate updateFor(String name) {
        List<String> names = List.copyOf(speeds.keySet());
        List<MatchStatus.Member> people = names.stream()
                .map(each -> new MatchStatus.Member(each, ready.contains(each) ? Presence.HERE : Presence.READING, 0))
                .toList();
        MatchStatus status = new MatchStatus(
                stakes.matchId(),
                stakes.title(),
                stakes.context(),
                Collections.min(speeds.values()),
                MatchStage.GATHERING,
                names.indexOf(name),
                people,
                invited,
                List.copyOf(declined),
                0,
                0,
                Attendance.MOST_PAUSES,
                null,
                null);
        return new MatchUpdate(List.of(), status, null, null);
    }
}
