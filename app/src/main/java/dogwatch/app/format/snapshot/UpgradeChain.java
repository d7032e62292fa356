package dogwatch.app.format.snapshot;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/**
 * Brings a stored snapshot from its own version to the newest, one step at a time. A step works on JSON alone and never on
 * today's records, so that it stays right however those change.
 *
 * @param steps the first takes version 1 to version 2, and so on
 * @param unnumbered tells the version of a snapshot that was stored before they had one
 */
record UpgradeChain(List<Consumer<ObjectNode>> steps, ToIntFunction<ObjectNode> unnumbered) {
    private static final String VERSION = "version";

    int newestVersion() {
        return steps.size() + 1;
    }

    /** Adds the newest version number to a snapshot that is about to be stored. */
    ObjectNode stamp(ObjectNode snapshot) {
        return snapshot.put(VERSION, newestVersion());
    }

    /** Upgrades the snapshot in place, and removes its version number. */
    ObjectNode upgrade(ObjectNode snapshot) {
        int version = snapshot.has(VERSION) ? snapshot.remove(VERSION).asInt() : unnumbered.applyAsInt(snapshot);
        if (version > newestVersion()) {
            throw new UserError(ErrorText.say("snapshot.newer"));
        } else if (version < 1) {
            throw new UserError(ErrorText.say("snapshot.no_version"));
        }
        steps.subList(version - 1, steps.size()).forEach(step -> step.accept(snapshot));
        return snapshot;
    }
}
