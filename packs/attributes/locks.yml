_id: attrLocks0000000
_key: "!items!attrLocks0000000"
name: Locks
type: attribute
img: systems/fourfold/assets/icons/task.svg
system:
  procedure: task
  rating: 0
  focus: 0
  burden: 0
  attacks: false
  listed: ""
  description: >-
    <p>Opening locks, latches and traps without the key.</p>
