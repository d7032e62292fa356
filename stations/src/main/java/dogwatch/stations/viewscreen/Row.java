package dogwatch.stations.viewscreen;

import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Icon;

/** One entry of a list on the viewscreen. The detail and the figure may be empty. */
record Row(Icon icon, Tone tone, String title, String detail, String figure) {}
