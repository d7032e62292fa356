package dogwatch.sim.games.halfcourt;

import dogwatch.sim.contract.Numbers;
import java.util.List;

/**
 * The skills of the players at one spot, each from 0 to 1.
 *
 * @param aim the chance of a perfectly timed shot with nobody near
 * @param nerves the share of that which the closest contest takes away
 * @param block the chance of blocking a shot that is within reach
 * @param steal the chance of taking a pass with a hand in its lane
 * @param tip the chance of taking a pass by jumping in front of its receiver
 */
public record SpotSkills(double aim, double nerves, double block, double steal, double tip) {
    public SpotSkills {
        for (double share : List.of(aim, nerves, block, steal, tip)) {
            Numbers.require("a skill", share, 0, 1);
        }
    }
}
