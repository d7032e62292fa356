package dogwatch.sim.crew;

import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.ship.CrewCommand;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.PanelCommand;
import dogwatch.sim.ship.Post;
import dogwatch.sim.ship.ShipEvent;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.ShipTime;
import dogwatch.sim.ship.Task;
import dogwatch.sim.ship.Transition;
import dogwatch.sim.ship.Watch;
import dogwatch.sim.ship.deck.Room;
import dogwatch.sim.ship.power.Heat;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Runs a watch with AI crew at every station that no player holds. They decide from the ship alone, so a watch that is
 * saved and resumed goes on just as it would have.
 */
public final class CrewedWatch {
    /** What the ids of the crew's attempts begin with. They are unique only within a watch. */
    public static final String ATTEMPT_PREFIX = "crew:";

    /** Looking, deciding and working one control takes so many of a bot's reaction times. */
    private static final double REACTIONS_PER_MOVE = 4;

    /** Nobody opens a game with an order or a strike falling due within this time. */
    private static final long GAME_MILLIS = 35_000;

    /** A game that one of the crew has played out, and what its result did. */
    public record Finished(String attemptId, String taskId, Match<?, ?, ?> match, List<ShipEvent> events) {}

    /** A stretch of the watch. */
    public record Stretch(Transition transition, List<Finished> games) {}

    private final Roster roster;
    private final CrewGames games;

    public CrewedWatch(GameRegistry registry, Collection<String> playable, Roster roster) {
        this.roster = roster;
        games = new CrewGames(registry, playable, roster);
    }

    public Stretch advance(ShipState state, long millis) {
        List<Finished> finished = new ArrayList<>();
        return new Stretch(Watch.advance(state, millis, ship -> work(ship, finished)), finished);
    }

    public Stretch skipAhead(ShipState state) {
        List<Finished> finished = new ArrayList<>();
        return new Stretch(Watch.skipAhead(state, ship -> work(ship, finished)), finished);
    }

    private void work(Draft ship, List<Finished> finished) {
        Set<Station> playing = EnumSet.noneOf(Station.class);
        for (Task task : ship.state().tasks()) {
            if (task.work() instanceof Task.Attempt attempt
                    && attempt.byCrew()
                    && ship.state().running()) {
                playing.add(task.plan().station());
                games.follow(ship, task, attempt).ifPresent(finished::add);
            }
        }
        for (Post post : ship.state().posts()) {
            Skill skill = roster.at(post.station());
            boolean free = post.player() == null && skill != Skill.IDLE && !playing.contains(post.station());
            if (free && ship.state().running() && ship.now() % moveMillis(skill) == 0) {
                move(ship, post.station(), skill);
            }
        }
    }

    private static long moveMillis(Skill skill) {
        long steps = Math.round(skill.profile().reactionSeconds() * REACTIONS_PER_MOVE / ShipTime.STEP_SECONDS);
        return steps == 0 ? ShipTime.millis(1) : steps * ShipTime.STEP_MILLIS;
    }

    private void move(Draft ship, Station station, Skill skill) {
        Outlook outlook = Outlook.from(ship.state(), station);
        Rng rng = ship.rng("crew " + station);
        if (skill == Skill.RANDOM) {
            ship.tryTo(Masher.decide(outlook.ship(), station, rng));
            takeTask(ship, station, outlook);
            return;
        }
        Optional<PanelCommand> command = switch (station) {
            case ENGINEERING -> Engineer.decide(outlook);
            case SENSORS -> Operator.decide(outlook, skill.profile(), rng);
            case LIFE_SUPPORT -> Steward.decide(outlook);
        };
        if (command.isEmpty() || !ship.tryTo(command.get())) {
            takeTask(ship, station, outlook);
        } else if (ship.state().players() > 0) {
            Remarks.on(ship, command.get()).ifPresent(words -> ship.log(new ShipEvent.CrewSaid(station, words)));
        }
    }

    private void takeTask(Draft ship, Station station, Outlook outlook) {
        for (Task task : outlook.tasks().stream()
                .sorted(Comparator.comparing(each -> each.plan().incidentId() == null))
                .toList()) {
            if (task.status() != Task.Status.PENDING || task.plan().order().isPresent()) {
                continue;
            }
            Optional<Game<?, ?, ?>> game = games.gameOf(ship.state(), task);
            if (game.isPresent() && !neededAtPanel(outlook, station)) {
                games.begin(ship, task, game.get());
                return;
            } else if (game.isEmpty() && !ship.state().freeCrew().isEmpty()) {
                ship.tryTo(new CrewCommand.DoByHand(task.id()));
                return;
            }
        }
    }

    private static boolean neededAtPanel(Outlook outlook, Station station) {
        ShipState ship = outlook.ship();
        boolean busy = switch (station) {
            case ENGINEERING ->
                ship.power().circuits().stream()
                        .anyMatch(
                                circuit -> Heat.secondsToOverheat(ship, circuit).orElse(Double.MAX_VALUE)
                                        < ShipTime.exactSeconds(GAME_MILLIS));
            case SENSORS -> ship.sensors().scan() != null || ship.sensors().active();
            case LIFE_SUPPORT ->
                ship.deck().rooms().stream().anyMatch(Room::venting)
                        || ship.deck().people().stream().anyMatch(person -> person.next() != null);
        };
        return busy
                || outlook.tasks().stream()
                        .anyMatch(task -> task.plan().order().isPresent()
                                && task.expiresAt() != null
                                && task.expiresAt() - ship.now() < GAME_MILLIS);
    }
}
