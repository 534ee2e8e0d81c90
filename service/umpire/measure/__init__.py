"""From a layout to complete actions. This is the only place that knows geometry."""
