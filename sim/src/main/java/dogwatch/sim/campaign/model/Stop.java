package dogwatch.sim.campaign.model;

import dogwatch.sim.contract.Message;
import dogwatch.sim.scenario.StopKind;

/**
 * One place on the chart.
 *
 * @param mile how many days the pursuer takes to get here from the start of the sector
 * @param across where it lies from the chart's top to its bottom, from 0 to 1
 */
public record Stop(String id, StopKind kind, int mile, double across) {
    public Message name() {
        return Message.of("place." + id);
    }
}
