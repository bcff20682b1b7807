// preact/compat has a `memo`, but importing it changes how every element takes its props and events.

import { Component, type ComponentChildren, type ComponentType, h } from "preact";

/** Make a component that is drawn again only when one of its props is another value. */
export function memo<Props extends object>(View: (props: Props) => ComponentChildren): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props) {
      const before: Props = this.props;
      return Object.keys({ ...before, ...next }).some(
        (key) => before[key as keyof Props] !== next[key as keyof Props],
      );
    }

    render() {
      return h(View, this.props);
    }
  };
}
