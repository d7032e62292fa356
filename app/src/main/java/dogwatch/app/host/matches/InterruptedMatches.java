package dogwatch.app.host.matches;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.UserError;
import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.host.ActiveWatch;
import dogwatch.app.host.DeckHost;
import dogwatch.app.host.StoredDeck;
import dogwatch.app.store.Database;
import dogwatch.app.store.JournalTable;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.ReplayException;
import dogwatch.sim.engine.SharedGame;
import dogwatch.sim.offwatch.model.OpenActivity;
import dogwatch.sim.ship.model.Task;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** Finds the shared matches that were under way when the host last stopped. One that cannot go on is called off. Host thread only. */
record InterruptedMatches(ActiveWatch watch, DeckHost decks, Database database, GameRegistry games) {
    @Inject
    InterruptedMatches {}

    /** Returns those of the present ship and deck, leaving out any whose journal has one of the ids. */
    List<HostedMatch> resumeAllBut(Collection<String> journalsInUse) {
        List<HostedMatch> resumed = new ArrayList<>();
        for (Task task : watch.ship().openTasks()) {
            task.attempt()
                    .filter(attempt -> attempt.shared() && !journalsInUse.contains(attempt.id()))
                    .flatMap(attempt -> resume(task, attempt))
                    .ifPresent(resumed::add);
        }
        StoredDeck deck = decks.presentDeck();
        for (OpenActivity visit : deck.life().visits()) {
            if (visit.shared() && !journalsInUse.contains(deck.idOf(visit.id()))) {
                resume(deck, visit).ifPresent(resumed::add);
            }
        }
        return resumed;
    }

    private Optional<HostedMatch> resume(Task task, Task.Attempt attempt) {
        List<String> people = Stream.concat(
                        Stream.of(String.valueOf(task.claimedBy())), requireNonNull(attempt.partners()).stream())
                .toList();
        return replay(
                attempt.id(),
                soFar -> RunningMatch.resume(
                        TaskStakes.of(watch, (SharedGame<?, ?, ?>) soFar.game(), task),
                        database,
                        people,
                        Lists.without(people, name -> !attempt.hasLeft(name)),
                        soFar),
                () -> watch.release(attempt.id()));
    }

    private Optional<HostedMatch> resume(StoredDeck deck, OpenActivity visit) {
        List<String> people = List.of(deck.nameOf(visit.in(0)), deck.nameOf(visit.in(1)));
        return replay(
                deck.idOf(visit.id()),
                soFar -> RunningMatch.resume(
                        DeckStakes.resume(watch, deck, visit, soFar),
                        database,
                        people,
                        requireNonNull(visit.guest()).left(),
                        soFar),
                () -> deck.callOff(visit));
    }

    /** A match that was still gathering its players has no journal. */
    private Optional<HostedMatch> replay(
            String journalId, Function<RecordedMatch<?, ?, ?>, HostedMatch> resume, Runnable callOff) {
        JournalTable.Journal journal = database.read(sql -> JournalTable.read(sql, journalId));
        try {
            if (!journal.lines().isEmpty()) {
                return Optional.of(resume.apply(journal.recorded(games)));
            }
        } catch (UserError | ReplayException unreadable) {
            Logger.getLogger(InterruptedMatches.class.getName())
                    .log(Level.WARNING, "A shared match's journal does not replay", unreadable);
        }
        callOff.run();
        return Optional.empty();
    }
}
