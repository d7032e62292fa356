package dogwatch.sim.ship.model.commands;

import dogwatch.sim.contract.Station;

/** What one station can ask of another. */
public enum Request {
    /** More power to a system, which the request names. */
    POWER(Station.ENGINEERING),
    /** Engines and comms low, so that attention falls faster. */
    QUIET(Station.ENGINEERING),
    LOOK_FAR(Station.SENSORS),
    GO_DARK(Station.SENSORS),
    /** A lock on a contact, which the request names. */
    LOCK(Station.SENSORS),
    /** A room, which the request names, emptied and shut. */
    CLEAR_ROOM(Station.LIFE_SUPPORT),
    /** Every door on the corridor shut. */
    SHUT_ALL(Station.LIFE_SUPPORT),
    /** A report of who is in which room. */
    REPORT_ROOMS(Station.LIFE_SUPPORT),
    STOP(Station.COMMAND),
    /** To come alongside a contact, which the request names. */
    CLOSE_WITH(Station.COMMAND),
    RED_ALERT(Station.COMMAND),
    STAND_DOWN(Station.COMMAND);

    private final Station to;

    Request(Station to) {
        this.to = to;
    }

    /** Returns the station that is asked. */
    public Station to() {
        return to;
    }
}
