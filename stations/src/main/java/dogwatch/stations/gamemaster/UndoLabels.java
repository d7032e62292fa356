package dogwatch.stations.gamemaster;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.styles.text.Texts;

/** Describes a game master's command, for the label of the undo button. */
final class UndoLabels {
    private UndoLabels() {}

    @Exhaustive(
            value = GameMasterCommand.class,
            otherwise = {
                GameMasterCommand.Announce.class,
                GameMasterCommand.ResolveIncident.class,
                GameMasterCommand.SetPaused.class,
                GameMasterCommand.FireEvent.class,
                GameMasterCommand.DelayEvent.class,
                GameMasterCommand.SkipEvent.class,
                GameMasterCommand.OpenDecision.class,
                GameMasterCommand.SetFlag.class,
                GameMasterCommand.SetObjective.class,
                GameMasterCommand.Say.class,
                GameMasterCommand.AskCrew.class,
                GameMasterCommand.EndWatch.class
            })
    static String of(RuleCommand step, Texts texts) {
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
        }
        return texts.get(step instanceof GameMasterCommand.RaiseTask ? "step.raise" : "step.resolve");
    }
}
