package dogwatch.sim.scenario;

import dogwatch.sim.contract.Message;

/** Words for what the ship makes up as it goes, such as the titles of tasks. The rules hold only the keys. */
@FunctionalInterface
public interface Phrasebook {
    /** Gives every key as itself, with its arguments. */
    Phrasebook KEYS = message -> message.args().isEmpty() ? message.key() : message.key() + message.args();

    String say(Message message);
}
