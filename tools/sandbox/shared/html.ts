/** What survives in stored HTML and in strings given to dialogs and notifications. */
export const ALLOWED_TAGS = `a abbr address article aside b blockquote br button caption cite code col colgroup dd del
details dfn div dl dt em fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr i img input ins kbd label
legend li main mark menu meter nav ol optgroup option output p pre progress q s samp section select small span strong
sub summary sup table tbody td textarea tfoot th thead time tr u ul var`.split(/\s/);

export const ALLOWED_ATTRIBUTES = `class id style title role tabindex hidden lang dir draggable inert data-* aria-* href
target src alt width height name value type checked disabled selected readonly required multiple placeholder min max
step maxlength rows for label list open colspan rowspan scope start datetime autofocus`.split(/\s/);

/** As Foundry compiles a template, so that a partial does not indent the lines of a text in it. */
export const COMPILE_OPTIONS = { preventIndent: true };
