package dogwatch.stations.gamemaster;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.rules.story.StorySchedule;
import dogwatch.styles.text.Texts;

/** Describes a game master's command, for the label of the undo button. */
final class UndoLabels {
    private static final int LONGEST_QUOTE = 56;

    private UndoLabels() {}

    @Exhaustive(
            value = GameMasterCommand.class,
            otherwise = {
                GameMasterCommand.Announce.class,
                GameMasterCommand.ResolveIncident.class,
                GameMasterCommand.SetPaused.class,
                GameMasterCommand.Say.class,
                GameMasterCommand.EndWatch.class
            })
    static String of(RuleCommand step, StoryWords words) {
        Texts texts = words.texts();
        if (step instanceof GameMasterCommand.SetHealth set) {
            return texts.get("step.set", texts.name("system", set.system()), Math.round(set.value()));
        } else if (step instanceof GameMasterCommand.SetGauge set) {
            return texts.get("step.set", texts.name("gauge", set.gauge()), Math.round(set.value()));
        } else if (step instanceof GameMasterCommand.SetGlitch set) {
            return texts.get("step.set", texts.get("master.glitch"), Texts.percent(set.intensity()));
        } else if (step instanceof GameMasterCommand.SetOnline set) {
            return texts.get(set.online() ? "step.online" : "step.offline", texts.name("system", set.system()));
        } else if (step instanceof GameMasterCommand.SetPosture set) {
            return texts.name("posture", set.posture());
        } else if (step instanceof GameMasterCommand.StartIncident start) {
            return texts.name("incident.type", start.type());
        } else if (step instanceof GameMasterCommand.ForceOutcome force) {
            return texts.get("step.force", texts.name("outcome", force.outcome()));
        } else if (step instanceof GameMasterCommand.SetOffset set) {
            return texts.get("step.offset", set.player());
        } else if (step instanceof GameMasterCommand.SetGameEnabled) {
            return texts.get("step.game");
        } else if (step instanceof GameMasterCommand.FireEvent fire) {
            return texts.get("step.fire", item(fire.eventId(), words));
        } else if (step instanceof GameMasterCommand.DelayEvent delay) {
            return texts.get("step.delay", item(delay.eventId(), words));
        } else if (step instanceof GameMasterCommand.SkipEvent skip) {
            return texts.get("step.skip", item(skip.eventId(), words));
        } else if (step instanceof GameMasterCommand.OpenDecision open) {
            return texts.get("step.ask", quote(words.question(open.decisionId())));
        } else if (step instanceof GameMasterCommand.AskCrew ask) {
            return texts.get("step.ask", quote(ask.text()));
        } else if (step instanceof GameMasterCommand.SetFlag set) {
            return texts.get("step.flag", quote(set.flag()), Texts.decimal(requireNonNullElse(set.value(), 1.0)));
        } else if (step instanceof GameMasterCommand.SetObjective set) {
            return texts.get("step.objective." + Keys.of(set.status()), quote(words.objective(set.objectiveId())));
        } else if (step instanceof CrewCommand.Decide decide) {
            return words.ship().scenario().decision(decide.decisionId()).isPresent()
                    ? texts.get("step.decide", quote(words.answer(decide.decisionId(), decide.option())))
                    : texts.get("step.decide.unplanned");
        }
        return texts.get(step instanceof GameMasterCommand.RaiseTask ? "step.raise" : "step.resolve");
    }

    private static String item(String id, StoryWords words) {
        return quote(StorySchedule.find(words.ship(), id)
                .map(item -> words.outcomes(item.event()).get(0))
                .orElse(id));
    }

    /** Returns the text, cut at a word if it is too long for the button. */
    private static String quote(String text) {
        if (text.codePointCount(0, text.length()) <= LONGEST_QUOTE) {
            return text;
        }
        String start = text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE));
        int space = start.lastIndexOf(' ');
        return (space > LONGEST_QUOTE / 2 ? start.substring(0, space) : start).replaceFirst("[.,]$", "") + "…";
    }
}
