package dogwatch.app.host.matches;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import dogwatch.app.host.ActiveWatch;
import dogwatch.app.host.DeckHost;
import dogwatch.app.host.HostThread;
import dogwatch.app.store.Database;
import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Player;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.tasks.Tasks;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the matches that are shared between consoles, and tells each console only what its own seat may know. */
public final class SharedMatches {
    /** Just under a sixtieth of a second. */
    public static final long TICK_MILLIS = 16;

    private static final Logger LOG = Logger.getLogger(SharedMatches.class.getName());

    private final HostThread hostThread;
    private final ActiveWatch watch;
    private final DeckHost decks;
    private final Database database;
    private final GameRegistry games;
    private final InterruptedMatches interrupted;
    private final SecretSeeds seeds;
    private final List<HostedMatch> matches = new ArrayList<>();
    private List<String> connected = List.of();
    private String watchId = "";
    private String lastFault = "";
    private volatile Map<String, MatchUpdate> updates = Map.of();
    private volatile BiConsumer<String, MatchUpdate> listener = (name, update) -> {};
    private volatile boolean busy;

    @Inject
    SharedMatches(
            HostThread hostThread,
            ActiveWatch watch,
            DeckHost decks,
            Database database,
            GameRegistry games,
            InterruptedMatches interrupted,
            SecretSeeds seeds) {
        this.seeds = seeds;
        this.hostThread = hostThread;
        this.watch = watch;
        this.decks = decks;
        this.database = database;
        this.games = games;
        this.interrupted = interrupted;
    }

    /** Sets what is called, on the host thread, with each player's name and update whenever that changes. */
    public void onChange(BiConsumer<String, MatchUpdate> changed) {
        listener = changed;
    }

    /** Returns the player's latest update. This is safe on any thread. */
    public MatchUpdate updateFor(String name) {
        return updates.getOrDefault(name, MatchUpdate.NONE);
    }

    /** Whether a match is being played, and so needs its time sixty times a second. */
    public boolean busy() {
        return busy;
    }

    /** Lets time pass, given the players whose consoles are answering. */
    public CompletableFuture<Void> advance(long millis, List<String> answering) {
        return hostThread.run(() -> {
            connected = answering;
            long left = millis;
            // Boards time their sounds and sparks by the tick, so no tick's view is skipped.
            do {
                long slice = busy ? Math.min(left, TICK_MILLIS) : left;
                advanceAll(slice);
                left -= slice;
            } while (left > 0);
        });
    }

    /** Carries out a player's command. The check is made before a task is taken, and throws to refuse. */
    public CompletableFuture<Void> obey(String name, MatchCommand command, BiConsumer<ShipState, Task> mayTake) {
        return hostThread.run(() -> {
            connected = connected.contains(name) ? connected : Lists.plus(connected, name);
            if (command instanceof MatchCommand.OpenTask open) {
                mayTake.accept(watch.ship(), Tasks.known(watch.ship(), open.taskId()));
            }
            carryOut(name, command);
            advanceAll(0);
        });
    }

    /** Takes a player who has left the ship out of their match. */
    public CompletableFuture<Void> remove(String name) {
        return hostThread.run(() -> {
            matches.stream().filter(match -> match.seats(name)).forEach(match -> match.leave(name));
            advanceAll(0);
        });
    }

    /** Saves each match's latest moves and forgets it, for a host that is stopping. The next hosting resumes it from its journal. */
    public CompletableFuture<Void> stop() {
        return hostThread.run(() -> {
            List<HostedMatch> stopped = List.copyOf(matches);
            matches.clear();
            updates = Map.of();
            watchId = "";
            stopped.forEach(match -> {
                if (match instanceof RunningMatch<?, ?, ?> running) {
                    running.saveJournal();
                }
            });
        });
    }

    @Exhaustive(MatchCommand.class)
    private void carryOut(String name, MatchCommand command) {
        if (command instanceof MatchCommand.OpenTask open) {
            gather(name, open.speed(), () -> TaskStakes.take(watch, games, open.taskId(), name));
        } else if (command instanceof MatchCommand.OpenOffWatch open) {
            gather(name, open.speed(), () -> DeckStakes.offer(watch, decks, name, open));
        } else if (command instanceof MatchCommand.Join join) {
            requireFree(name, join.speed());
            gathering(join.matchId()).join(name, join.speed());
        } else if (command instanceof MatchCommand.Decline decline) {
            if (find(decline.matchId()).orElse(null) instanceof GatheringMatch gathering) {
                gathering.decline(name);
            }
        } else if (command instanceof MatchCommand.Ready ready) {
            gathering(ready.matchId()).ready(name);
        } else if (command instanceof MatchCommand.Start start) {
            gathering(start.matchId()).start(name);
        } else if (command instanceof MatchCommand.Act act) {
            running(act.matchId()).ifPresent(match -> match.act(name, act.action()));
        } else if (command instanceof MatchCommand.Attend attend) {
            running(attend.matchId()).ifPresent(match -> match.attend(name, attend.looking()));
        } else if (command instanceof MatchCommand.Leave leave) {
            find(leave.matchId()).ifPresent(match -> match.leave(name));
        }
    }

    private void gather(String name, int speed, Supplier<MatchStakes> stakes) {
        requireFree(name, speed);
        matches.add(new GatheringMatch(stakes.get(), database, seeds, name, speed, this::free));
    }

    private void requireFree(String name, int speed) {
        RefusedException.unlessWithin(Message.literal("speed"), speed, Player.LEAST_SPEED, Player.FULL_SPEED);
        matches.stream().filter(EndedMatch.class::isInstance).forEach(match -> match.leave(name));
        if (!free(name)) {
            throw new RefusedException(Message.of("match.already_in_one"));
        }
    }

    private boolean free(String name) {
        return matches.stream().noneMatch(match -> match.seats(name));
    }

    private Optional<HostedMatch> find(String id) {
        return matches.stream()
                .filter(match -> match.stakes().matchId().equals(id))
                .findFirst();
    }

    private GatheringMatch gathering(String id) {
        if (find(id).orElse(null) instanceof GatheringMatch gathering) {
            return gathering;
        }
        throw new RefusedException(Message.of("match.gone"));
    }

    /** A move that arrives just after the end is no error, so it is dropped. */
    private Optional<RunningMatch<?, ?, ?>> running(String id) {
        return find(id).filter(RunningMatch.class::isInstance).map(match -> (RunningMatch<?, ?, ?>) match);
    }

    private void advanceAll(long millis) {
        if (!watchId.equals(watch.watch().id())) {
            matches.addAll(interrupted.resumeAllBut(matches.stream()
                    .filter(RunningMatch.class::isInstance)
                    .map(match -> match.stakes().journalId())
                    .toList()));
            watchId = watch.watch().id();
        }
        for (int index = 0; index < matches.size(); index++) {
            matches.set(index, advanced(matches.get(index), millis));
        }
        matches.removeIf(match -> match instanceof EndedMatch ended && ended.forgotten());
        busy = matches.stream().anyMatch(RunningMatch.class::isInstance);
        publish();
    }

    /** A match that cannot be saved stays as it is, and does not hold the others up. */
    private HostedMatch advanced(HostedMatch match, long millis) {
        try {
            return advancedOrCalledOff(match, millis);
        } catch (UserError unsaved) {
            // A full disk fails every save, so the same fault is logged only once.
            if (!ErrorText.describe(unsaved).equals(lastFault)) {
                lastFault = ErrorText.describe(unsaved);
                LOG.severe("A shared match cannot be saved: " + lastFault);
            }
            return match;
        }
    }

    /** A game that throws would do so again at every beat, so its match is off. */
    private HostedMatch advancedOrCalledOff(HostedMatch match, long millis) {
        try {
            return match.advance(millis, connected);
        } catch (UserError unsaved) {
            throw unsaved;
        } catch (RuntimeException fault) {
            LOG.log(Level.SEVERE, "A shared match has failed", fault);
            match.stakes().callOff();
            return new EndedMatch(match.stakes(), Map.of());
        }
    }

    private void publish() {
        Map<String, MatchUpdate> before = updates;
        // A player who is cut off has an update too, so that their first one on coming back still has their seat.
        updates = Stream.concat(connected.stream(), matches.stream().flatMap(match -> match.seated().stream()))
                .distinct()
                .collect(Collectors.toMap(name -> name, this::workOutUpdate));
        connected.stream()
                .filter(name -> !updateFor(name).equals(before.getOrDefault(name, MatchUpdate.NONE)))
                .forEach(name -> listener.accept(name, updateFor(name)));
    }

    private MatchUpdate workOutUpdate(String name) {
        return matches.stream()
                .filter(match -> match.seats(name))
                .findFirst()
                .map(match -> match.updateFor(name))
                .orElseGet(() -> new MatchUpdate(
                        matches.stream()
                                .flatMap(match -> match instanceof GatheringMatch gathering
                                        ? gathering.invitationFor(name).stream()
                                        : Stream.empty())
                                .toList(),
                        null,
                        null,
                        null));
    }
}
