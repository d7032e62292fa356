package dogwatch.stations.lifesupport;

import dogwatch.styles.input.KeyControl;

/** The four things that can be done to a room. */
enum RoomControl {
    DOORS(KeyControl.ACTION),
    VENT(KeyControl.VENT),
    SCRUBBER(KeyControl.SCRUBBER),
    FOAM(KeyControl.FOAM);

    final KeyControl key;

    RoomControl(KeyControl key) {
        this.key = key;
    }
}
