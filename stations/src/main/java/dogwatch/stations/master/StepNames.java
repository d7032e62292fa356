package dogwatch.stations.master;

import dogwatch.sim.ship.master.MasterCommand;
import dogwatch.styles.text.Texts;

/** Names a step of the game master's, for the undo button. */
final class StepNames {
    private StepNames() {}

    static String of(MasterCommand step, Texts texts) {
        if (step instanceof MasterCommand.SetHealth set) {
            return texts.get("step.set", texts.name("system", set.system()), Math.round(set.value()));
        } else if (step instanceof MasterCommand.SetGauge set) {
            return texts.get("step.set", texts.name("gauge", set.gauge()), Math.round(set.value()));
        } else if (step instanceof MasterCommand.SetGlitch set) {
            return texts.get("step.set", texts.get("master.glitch"), Texts.percent(set.intensity()));
        } else if (step instanceof MasterCommand.SetOnline set) {
            return texts.get(set.online() ? "step.online" : "step.offline", texts.name("system", set.system()));
        } else if (step instanceof MasterCommand.SetPosture set) {
            return texts.name("posture", set.posture());
        } else if (step instanceof MasterCommand.StartIncident start) {
            return texts.name("incident.type", start.type());
        } else if (step instanceof MasterCommand.ForceOutcome force) {
            return texts.get("step.force", texts.name("outcome", force.outcome()));
        } else if (step instanceof MasterCommand.SetOffset set) {
            return texts.get("step.offset", set.player());
        } else if (step instanceof MasterCommand.SetGameEnabled) {
            return texts.get("step.game");
        }
        return texts.get(step instanceof MasterCommand.RaiseTask ? "step.raise" : "step.resolve");
    }
}
