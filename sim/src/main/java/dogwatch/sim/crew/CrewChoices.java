package dogwatch.sim.crew;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.Request;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.course.ShipTravel;
import dogwatch.sim.ship.rules.course.ShipTurns;
import dogwatch.sim.ship.rules.outcomes.GoalObstacles;
import dogwatch.sim.ship.rules.requests.Requests;
import dogwatch.sim.ship.rules.tasks.Tasks;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The choices that one of the AI crew makes away from the panel: answers, cures and requests. */
final class CrewChoices {
    /** The time that it takes to hear a call out. */
    static final long LISTENING_MILLIS = 3000;

    /** The seconds before a fork at which the captain chooses a lane, and at which Sensors is asked to look ahead. */
    private static final double CHOOSES_BY_SECONDS = 8;

    private static final double ASKS_BY_SECONDS = 25;

    /** The captain answers for a lone player who is in a game, when this little time is left. */
    private static final long LAST_MOMENT_MILLIS = 3000;

    /** The captain waits until this little time is left for an answer that was asked for to be unlocked. */
    private static final long LAST_CHANCE_MILLIS = 2000;

    private static final double NOTICED = 40;

    /** A player is not asked for the same report again within this time. */
    private static final long SPARES_A_PLAYER_MILLIS = 180_000;

    private final BotView view;
    private final ShipState ship;
    private final Station station;
    private final OptionJudge judge;
    private final boolean firstChoice;
    private final Map<String, String> answers;

    CrewChoices(BotView view, Station station, OptionJudge judge, CrewSkills skills) {
        this.view = view;
        ship = view.ship();
        this.station = station;
        this.judge = judge;
        firstChoice = skills.firstChoice();
        answers = skills.answers();
    }

    /** Returns the next choice to make, if one is due. */
    Optional<CrewCommand> next() {
        return answer().or(this::chooseCure).or(this::ask);
    }

    /** Returns the captain's answer to a decision that no player is going to make. */
    Optional<CrewCommand> answer() {
        if (station != Station.COMMAND) {
            return Optional.empty();
        }
        for (Decision decision : ship.decisions()) {
            boolean awaitsListedAnswer = answers.containsKey(decision.id()) && !dueWithin(decision, LAST_CHANCE_MILLIS);
            if (!awaitsListedAnswer && (ship.players() == 0 ? readyFor(decision) : aboutToBeMissed(decision))) {
                return (firstChoice ? first(decision.plan().options()) : judge.best(decision))
                        .map(option -> new CrewCommand.Decide(decision.id(), option.id(), null));
            }
        }
        return Optional.empty();
    }

    private boolean readyFor(Decision decision) {
        if (!decision.fork()) {
            return ship.now() - decision.openedAt() >= LISTENING_MILLIS;
        }
        return lanesKnown() || ShipTravel.secondsToFork(ship).orElse(Double.MAX_VALUE) <= CHOOSES_BY_SECONDS;
    }

    private boolean lanesKnown() {
        Fork fork = requireNonNull(ship.course().fork());
        return fork.lanes().stream()
                .allMatch(lane -> ship.sensors()
                        .contact(fork.contactIn(lane))
                        .filter(Contact::identified)
                        .isPresent());
    }

    private boolean aboutToBeMissed(Decision decision) {
        return dueWithin(decision, LAST_MOMENT_MILLIS)
                && CrewedWatch.lonePlayersGame(ship).isPresent();
    }

    private boolean dueWithin(Decision decision, long millis) {
        Long expiresAt = decision.expiresAt();
        return expiresAt != null && expiresAt - ship.now() <= millis;
    }

    private Optional<Option> first(List<Option> options) {
        return options.stream().filter(option -> OptionJudge.open(ship, option)).findFirst();
    }

    private Optional<CrewCommand> chooseCure() {
        for (Task task : view.tasks()) {
            TaskPlan plan = task.plan();
            if (plan.station() != station || plan.terms().cures().isEmpty() || task.status() != TaskStatus.PENDING) {
                continue;
            }
            Optional<Option> cure = plan.terms().urgency() == TaskTerms.Urgency.REQUESTED ? reply(task) : cureFor(task);
            if (cure.isPresent() && !cure.get().id().equals(plan.terms().cure())) {
                return Optional.of(
                        new CrewCommand.ChooseCure(task.id(), cure.get().id()));
            }
        }
        return Optional.empty();
    }

    /** Returns the cure to switch to. One that has been chosen, by anyone, stands for as long as it can be done. */
    private Optional<Option> cureFor(Task task) {
        TaskTerms terms = task.plan().terms();
        // The first defence against a hit is the strongest, so there is nothing to weigh while it can be made.
        boolean settled = terms.cure() != null
                || task.plan().order().filter(Order::judgedAtExpiry).isPresent();
        if (terms.urgency() == TaskTerms.Urgency.VOLUNTARY || (settled && !stuck(task))) {
            return Optional.empty();
        }
        return firstChoice ? first(terms.cures()) : judge.best(task);
    }

    private boolean stuck(Task task) {
        List<Condition> goals = task.plan().goals();
        boolean routine = task.plan().terms().urgency() == TaskTerms.Urgency.ROUTINE;
        return GoalObstacles.of(ship, goals).isPresent()
                || (routine && OrderConflicts.with(ship, goals, task).isPresent())
                || (ship.players() == 0 && OptionJudge.triedLongEnough(ship, task));
    }

    private Optional<Option> reply(Task request) {
        String id = RequestRefusals.of(ship, request).isPresent() ? Option.DECLINE : Requests.AGREE;
        return request.plan().terms().cures().stream()
                .filter(option -> option.id().equals(id))
                .findFirst();
    }

    /** Returns what the captain needs to hear from another station before choosing. Each is asked only once. */
    private Optional<CrewCommand> ask() {
        if (station != Station.COMMAND) {
            return Optional.empty();
        }
        Optional<Contact> threat = ShipTurns.threat(ship);
        if (threat.isPresent() && CommandPlanner.turnable(ship).isPresent() && !ship.roomsKnown()) {
            return unlessAskedSince(
                    Request.REPORT_ROOMS,
                    ship.post(Station.LIFE_SUPPORT).player() == null
                            ? threat.get().alarmAt()
                            : ship.now() - SPARES_A_PLAYER_MILLIS);
        }
        return ship.decisions().stream()
                .filter(decision -> decision.fork()
                        && ship.players() == 0
                        && !firstChoice
                        && ship.sensors().attention() < NOTICED
                        && ShipTravel.secondsToFork(ship).orElse(Double.MAX_VALUE) <= ASKS_BY_SECONDS
                        && !lanesInSight())
                .findFirst()
                .flatMap(decision -> unlessAskedSince(Request.LOOK_FAR, decision.openedAt()));
    }

    private boolean lanesInSight() {
        Fork fork = requireNonNull(ship.course().fork());
        return fork.lanes().stream()
                .allMatch(lane -> ship.sensors().contact(fork.contactIn(lane)).isPresent());
    }

    private Optional<CrewCommand> unlessAskedSince(Request request, long since) {
        CrewCommand.Ask ask = CrewCommand.Ask.of(station, request);
        String id = Requests.id(ask);
        boolean asked = ship.tasks().stream()
                .anyMatch(task -> (task.open() || task.createdAt() >= since)
                        && task.plan().id().equals(id));
        return asked || !ship.post(request.to()).open(ship.now()) ? Optional.empty() : Optional.of(ask);
    }

    /** Returns what the crew member says on making the choice, if the log does not say it already. */
    Optional<Message> words(CrewCommand choice) {
        if (!(choice instanceof CrewCommand.ChooseCure chosen)) {
            return Optional.empty();
        }
        Task task = Tasks.known(ship, chosen.taskId());
        if (task.plan().terms().urgency() == TaskTerms.Urgency.REQUESTED) {
            return Optional.of(RequestRefusals.of(ship, task)
                    .map(why -> Message.of("said.cannot", why))
                    .orElse(Message.of("said.agreed", task.plan().title())));
        }
        return task.plan().terms().cures().stream()
                .filter(cure -> cure.id().equals(chosen.cure()))
                .findFirst()
                .map(cure -> Message.of("said.cure", task.plan().title(), cure.text()));
    }
}
