package dogwatch.sim.ship.rules.decisions;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.StoryPart;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.StoryChoice;
import dogwatch.sim.ship.model.StoryState;
import dogwatch.sim.ship.model.WatchProgress;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.outcomes.DecisionConsequences;
import dogwatch.sim.ship.rules.outcomes.Effects;
import dogwatch.sim.ship.rules.outcomes.TaskOutcomes;
import dogwatch.sim.ship.rules.tasks.OpenDecisions;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who may answer a call or a fork, how votes are counted, and what an answer does. */
public final class Decisions {
    /** The time limit of the work that an answer brings, unless that is the cure of an incident. */
    private static final int WORK_SECONDS = 120;

    private Decisions() {}

    /** Whether the consoles vote, as they do when several players are aboard and none holds Command. */
    public static boolean byVote(ShipState ship) {
        return ship.players() > 1 && ship.post(Station.COMMAND).player() == null;
    }

    public static void decide(ShipTransaction ship, CrewCommand.Decide command) {
        ShipState state = ship.state();
        Decision decision =
                state.decision(command.decisionId()).orElseThrow(() -> notOpen(state, command.decisionId()));
        Option option = CureChoices.unlocked(state, decision.plan().options(), command.option());
        String player = command.player();
        CrewPost post = state.post(Station.COMMAND);
        if (player == null) {
            settle(ship, decision, option, post.holder());
        } else if (post.player() != null && !player.equals(post.player())) {
            throw ship.refusal("refused.command_decides", post.holder());
        } else if (state.players() > 0 && !state.seated(player)) {
            throw ship.refusal("refused.no_seat");
        } else if (byVote(state)) {
            vote(ship, decision, new Decision.Vote(player, option.id()));
        } else {
            settle(ship, decision, option, player);
        }
    }

    private static RefusedException notOpen(ShipState ship, String id) {
        boolean made = ship.progress().choices().stream()
                .anyMatch(choice -> choice.decisionId().equals(id));
        return made
                ? new RefusedException(Message.of("refused.decided"))
                : new RefusedException(RefusedException.Reason.MISSING, Message.of("refused.no_decision", id));
    }

    /** Counts a vote in place of that player's earlier one, and closes the decision if the rest cannot change it. */
    private static void vote(ShipTransaction ship, Decision before, Decision.Vote vote) {
        List<Decision.Vote> others = Lists.without(
                before.votes(),
                old -> old.player().equals(vote.player()) || !ship.state().seated(old.player()));
        Decision decision = before.withVotes(Lists.plus(others, vote));
        OpenDecisions.put(ship, decision);
        long players = ship.state().players();
        if (decision.votes().size() >= players
                || decision.plan().options().stream().anyMatch(option -> 2 * decision.votesFor(option) > players)) {
            closeOnVotes(ship, decision);
        }
    }

    /** Closes the calls whose time is up. */
    public static void step(ShipTransaction ship) {
        for (Decision decision : ship.state().decisions()) {
            Long expiresAt = decision.expiresAt();
            if (!decision.fork() && expiresAt != null && expiresAt <= ship.now()) {
                closeOnVotes(ship, decision);
            }
        }
    }

    /** Takes the option with the most votes. After a tie or silence, or if that option is now locked, the default. */
    public static void closeOnVotes(ShipTransaction ship, Decision decision) {
        DecisionPlan plan = decision.plan();
        long most = plan.options().stream().mapToLong(decision::votesFor).max().orElse(0);
        List<Option> leading = plan.options().stream()
                .filter(option -> decision.votesFor(option) == most)
                .toList();
        boolean clear =
                leading.size() == 1 && ship.state().meetsAll(leading.get(0).when());
        settle(
                ship,
                decision,
                clear ? leading.get(0) : plan.option(plan.defaultOption()).orElseThrow(),
                null);
    }

    /** Closes a decision with that answer, and carries the answer out. */
    public static void settle(ShipTransaction ship, Decision decision, Option option, @Nullable String by) {
        OpenDecisions.remove(ship, plan -> plan.id().equals(decision.id()));
        WatchProgress progress = ship.state().progress();
        ship.set(progress.withChoices(
                Lists.plus(progress.choices(), new WatchProgress.Choice(decision.id(), option.id(), by, ship.now()))));
        ship.log(new ShipEvent.DecisionMade(decision.id(), option.id(), option.text(), by));
        DecisionPlan plan = decision.plan();
        List<StoryState.Cause> causes = List.of();
        if (plan.partOfTheStory()) {
            DecisionConsequences.noteChoice(ship, choiceOf(ship.now(), decision, option, by), option);
            causes = DecisionConsequences.ofDecision(plan.id());
        }
        if (plan.incidentId() != null) {
            raiseCure(ship, plan, option, plan.incidentId());
        } else if (option.instant()) {
            DecisionConsequences.trace(
                    ship, causes, option.outcomes(), () -> new Effects(ship, option.text()).run(option.outcomes()));
        } else {
            DecisionConsequences.pass(ship, causes, StoryPart.TASK.key(workId(plan, option)));
            raiseWork(ship, plan, option);
        }
    }

    private static StoryChoice choiceOf(long now, Decision decision, Option option, @Nullable String by) {
        DecisionPlan plan = decision.plan();
        boolean voted = by == null
                && plan.options().stream()
                        .allMatch(
                                other -> other.equals(option) || decision.votesFor(other) < decision.votesFor(option));
        List<String> names = voted
                ? decision.votes().stream()
                        .filter(vote -> vote.option().equals(option.id()))
                        .map(Decision.Vote::player)
                        .toList()
                : Stream.ofNullable(by).toList();
        return new StoryChoice(
                plan.id(), option.id(), now, plan.speaker(), plan.text(), option.text(), names, voted, List.of());
    }

    private static String workId(DecisionPlan plan, Option option) {
        return plan.id() + ":" + option.id();
    }

    /** Raises the work that an answer brings. Dropping it counts as the default answer, so that it is no free way out. */
    private static void raiseWork(ShipTransaction ship, DecisionPlan plan, Option option) {
        Option usual = plan.option(plan.defaultOption()).orElseThrow();
        Option cancel = usual.instant() ? usual.withId(Option.CANCEL) : Option.atOnce(Option.CANCEL);
        TaskAdmission.raiseNow(
                ship,
                TaskPlan.of(workId(plan, option), option.text(), plan.text(), Station.COMMAND)
                        .offering(List.of(option, cancel))
                        .using(option)
                        .withOnFailure(cancel.outcomes())
                        .withOnExpire(cancel.outcomes())
                        .withTimeLimit(WORK_SECONDS));
    }

    /** Raises the task that ends an incident. It keeps the other options, so that Command can change its mind. */
    private static void raiseCure(ShipTransaction ship, DecisionPlan plan, Option option, String incidentId) {
        Message name = ship.state().incident(incidentId).orElseThrow().name();
        TaskPlan cure = TaskPlan.of(plan.id(), name, plan.text(), Station.COMMAND)
                .withIncidentId(incidentId)
                .offering(plan.options())
                .using(option);
        TaskAdmission.raiseNow(ship, cure)
                .filter(task -> option.instant())
                .ifPresent(task -> TaskOutcomes.meetOrder(ship, task));
    }
}
